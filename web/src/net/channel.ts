// One try at a connection. Engine.IO's client carries it, by WebSocket or by polling.
//
// The pages use only three kinds of Socket.IO packet, so they frame those themselves. That saves every phone 5 kB.

import { Socket } from "engine.io-client";

const [CONNECT, EVENT, ACK] = ["0", "2", "3"] as const;

export interface ChannelListener {
  /** The server has been reached. */
  opened(): void;
  /** Anything at all has arrived. */
  heard(): void;
  event(name: string, data: unknown, answer: (reply: object) => void): void;
  closed(): void;
}

export class Channel {
  private readonly engine: Socket;
  private readonly waiting = new Map<number, (reply?: unknown) => void>();
  private sent = 0;

  constructor(
    transports: ("websocket" | "polling")[],
    private readonly listener: ChannelListener,
  ) {
    this.engine = new Socket({ path: "/socket.io", transports, tryAllTransports: true });
    this.engine.on("open", () => listener.opened());
    this.engine.on("ping", () => listener.heard());
    this.engine.on("message", (packet) => this.read(String(packet)));
    this.engine.on("close", () => this.fail());
  }

  get isWaiting(): boolean {
    return this.waiting.size > 0;
  }

  signIn(token: string | undefined): void {
    this.engine.send(CONNECT + JSON.stringify({ token }));
  }

  /** `onReply` is called once, with nothing if the channel closes first. */
  ask(name: string, data: unknown, onReply: (reply?: unknown) => void): void {
    this.waiting.set(this.sent, onReply);
    this.engine.send(EVENT + this.sent++ + JSON.stringify([name, data]));
  }

  /** The listener hears no more. With `gently`, what has been sent may still leave. */
  close(gently = false): void {
    this.engine.off();
    // An unanswered handshake must be closed too, or the browser would queue every later WebSocket behind it.
    if (gently && this.engine.readyState === "open") this.engine.close();
    else this.engine.transport.close();
    for (const onReply of this.waiting.values()) onReply();
    this.waiting.clear();
  }

  private fail(): void {
    this.listener.closed();
    this.close();
  }

  /** A packet is a digit for its kind, perhaps the number of its acknowledgement, and JSON. */
  private read(packet: string): void {
    const [start = "", kind, id] = /^(\d)(\d*)/.exec(packet) ?? [];
    if (kind === CONNECT) return;
    // The server has refused the connection, or ended it.
    if (kind !== EVENT && kind !== ACK) {
      this.fail();
      return;
    }
    const [first, second] = JSON.parse(packet.slice(start.length));
    if (kind === EVENT) {
      this.listener.event(first, second, (reply) => this.engine.send(ACK + id + JSON.stringify([reply])));
    } else {
      const onReply = this.waiting.get(Number(id));
      this.waiting.delete(Number(id));
      onReply?.(first);
    }
    this.listener.heard();
  }
}
