// A network between a phone and the server, on loopback, that can be made to misbehave.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export class Network {
  /** "pass", "refuse" or "swallow". */
  upgrades = "pass";
  bytesToPhone = 0;
  stalled = false;
  /** Milliseconds each way. `jitter` gives the extra for each packet. */
  delay = { toPhone: 0, toServer: 0, jitter: () => 0 };
  sockets = new Set();
  abandoned = new Set();
  listener;

  constructor(serverPort) {
    this.listener = createServer((phone) => {
      const server = connect(serverPort, "127.0.0.1");
      for (const [from, to] of [
        [phone, server],
        [server, phone],
      ]) {
        this.sockets.add(from);
        from.setNoDelay();
        const write = this.delayed(to, from === server ? "toPhone" : "toServer");
        from.on("error", () => {});
        from.on("close", () => {
          this.sockets.delete(from);
          if (!this.abandoned.has(from)) to.end();
        });
        from.on("data", (bytes) => {
          if (from === server) this.bytesToPhone += bytes.length;
          if (from === server || this.upgrades === "pass" || !/^upgrade: websocket/im.test(bytes)) write(bytes);
          else if (this.upgrades === "refuse") phone.end("HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\n\r\n");
        });
        if (this.stalled) from.pause();
      }
    });
  }

  /** As in TCP, a delayed packet holds up those behind it. */
  delayed(socket, direction) {
    let queue = Promise.resolve();
    return (bytes) => {
      const wait = this.delay[direction] + this.delay.jitter();
      if (wait === 0) return socket.write(bytes);
      queue = Promise.all([queue, sleep(wait)]).then(() => void socket.write(bytes));
    };
  }

  get loopbackUrl() {
    return `http://127.0.0.1:${this.listener.address().port}`;
  }

  async start() {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  get url() {
    return `http://classroom.test:${this.listener.address().port}`;
  }

  /** Nothing moves, and nothing closes. */
  stall() {
    this.stalled = true;
    for (const socket of this.sockets) socket.pause();
  }

  recover() {
    this.stalled = false;
    for (const socket of this.sockets) if (!this.abandoned.has(socket)) socket.resume();
  }

  /** Open connections go silent for good, as when a phone changes network. New ones work. */
  switchOver() {
    for (const socket of this.sockets) this.abandoned.add(socket.pause());
  }

  dispose() {
    for (const socket of this.sockets) socket.destroy();
    this.listener.close();
  }
}
