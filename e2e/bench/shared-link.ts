// One slow link that a whole hall shares, on loopback. It has one queue and one rate for both directions. It loses
// nothing: while the queue is full, senders wait, and take turns.

import { once } from "node:events";
import { connect, createServer } from "node:net";

const [PAYLOAD_BYTES, HEADER_BYTES] = [1448, 52];
const EACH_WAY_MS = 25;

export class SharedLink {
  bytesToPhones = 0;
  /** Directions of connections that have packets, and no place in the queue for them. */
  waiting = new Set();
  queue = [];
  flying = [];
  freeAt = 0;
  sockets = new Set();

  constructor(serverPort, queuePackets, megabits) {
    Object.assign(this, { queuePackets, megabits });
    this.listener = createServer({ allowHalfOpen: true }, (phone) => {
      const server = connect({ port: serverPort, host: "127.0.0.1", allowHalfOpen: true });
      this.carry(phone, server, false);
      this.carry(server, phone, true);
    });
  }

  async start() {
    await once(this.listener.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");
    this.port = this.listener.address().port;
    this.timer = setInterval(() => this.move(), 2);
    return this;
  }

  carry(from, to, isToPhone) {
    const flow = [];
    const send = (bytes) => {
      flow.push({ bytes, to, isToPhone, sentAt: performance.now() });
      this.waiting.add(flow);
    };
    this.sockets.add(from.setNoDelay());
    from.on("data", (bytes) => {
      for (let at = 0; at < bytes.length; at += PAYLOAD_BYTES) send(bytes.subarray(at, at + PAYLOAD_BYTES));
    });
    from.on("end", () => send(undefined));
    from.on("error", () => send(undefined));
    from.on("close", () => this.sockets.delete(from));
  }

  move() {
    const now = performance.now();
    do {
      while (this.queue[0]?.leavesAt <= now) this.flying.push(this.queue.shift());
      for (const flow of this.waiting) {
        if (this.queue.length >= this.queuePackets) break;
        const packet = flow.shift();
        const bits = 8 * (HEADER_BYTES + (packet.bytes?.length ?? 0));
        this.freeAt = Math.max(this.freeAt, packet.sentAt) + bits / this.megabits / 1000;
        this.queue.push(Object.assign(packet, { leavesAt: this.freeAt }));
        this.waiting.delete(flow);
        if (flow.length > 0) this.waiting.add(flow);
      }
    } while (this.queue[0]?.leavesAt <= now);
    while (this.flying[0]?.leavesAt + EACH_WAY_MS <= now) {
      const { bytes, to, isToPhone } = this.flying.shift();
      if (isToPhone) this.bytesToPhones += bytes?.length ?? 0;
      if (to.writable) bytes ? to.write(bytes) : to.end();
    }
  }

  dispose() {
    clearInterval(this.timer);
    for (const socket of this.sockets) socket.destroy();
    this.listener.close();
  }
}
