// A network between a phone and the server, on loopback, that can be made to misbehave.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export class Network {
  /** "pass", "refuse" or "swallow". */
  upgrades = "pass";
  bytesToPhone = 0;
  stalled = false;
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
        from.on("error", () => {});
        from.on("close", () => {
          this.sockets.delete(from);
          if (!this.abandoned.has(from)) to.end();
        });
        from.on("data", (bytes) => {
          if (from === server) this.bytesToPhone += bytes.length;
          if (from === server || this.upgrades === "pass" || !/^upgrade: websocket/im.test(bytes)) to.write(bytes);
          else if (this.upgrades === "refuse") phone.end("HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\n\r\n");
        });
        if (this.stalled) from.pause();
      }
    });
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
