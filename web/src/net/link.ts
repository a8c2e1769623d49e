// One connection to the server. It notices when the network goes silent, and reconnects.

import { signal } from "@preact/signals";
import { io, type Socket } from "socket.io-client";
import type { Events } from "../generated/protocol";
import type { Code } from "../generated/room";
import type { Sentence } from "../generated/sentences";
import { getStored, setStored } from "../storage/storage";
import { translated, type Values } from "../text/server";
import { addSample } from "./clock";
import type { Ack, Args, CommandName } from "./protocol";
import { words } from "./words/link";

export interface Refusal {
  ok: false;
  code: Code;
  /** In the reader's language, so it is only for showing. To tell refusals apart, use `code` or `sentence`. */
  message: string;
  sentence?: Sentence;
  values?: Values;
}

export type Reply<T = unknown> = ({ ok: true } & T) | Refusal;
export type ReplyTo<Name extends CommandName> = Reply<Ack<Name>>;

type CheckedSocket = Socket<
  { [Name in keyof Events]: (event: Events[Name], answer: (reply: object) => void) => void },
  { [Name in CommandName]: (data: Args<Name>, onReply: (reply: ReplyTo<Name>) => void) => void }
>;

/** Socket.IO's own heartbeat takes 45 s to notice a drop. With these, the page shows one within 4 s. */
const PING_EVERY_MS = 2000;
const SILENT_AFTER_MS = 2000;
const RECONNECT_AFTER_MS = 4000;
/** After waking or changing network, the old socket is far more likely dead than slow. */
const CHECK_WITHIN_MS = 1000;
const ANSWER_WITHIN_MS = 8000;

export const NO_ANSWER: Refusal = {
  ok: false,
  code: "unavailable",
  get message() {
    return words.noAnswer;
  },
};

/** Every reply that a page may show passes through here, whether it came by the socket or by HTTP. */
export function received<T>(reply: Reply<T>): Reply<T> {
  return reply.ok ? reply : translated(reply);
}

const unclosed = new Set<Link>();
const setups: ((link: Link) => void)[] = [];

/** For commands that concern the device, whichever room it is in. */
export function anyLink(): Link | undefined {
  return [...unclosed][0];
}

/** For events that concern the device: `setup` is given each link that is made from now on. */
export function onEveryLink(setup: (link: Link) => void): void {
  setups.push(setup);
}

export class Link {
  readonly online = signal(false);
  readonly socket: CheckedSocket;
  private timers: number[] = [];

  constructor() {
    unclosed.add(this);
    const transports = ["websocket", "polling"];
    this.socket = io({
      auth: (give) => give({ token: getStored("token") }),
      transports,
      tryAllTransports: true,
      forceNew: true,
      timeout: 5000,
      reconnectionDelay: 300,
      reconnectionDelayMax: 2000,
    });
    // A proxy may leave a WebSocket unanswered instead of refusing it, so each try swaps the order of the transports.
    this.socket.on("connect_error", () => {
      this.dropTransport();
      this.socket.io.opts.transports = transports.reverse();
      // A full server refuses the connection, and the client then stops trying by itself.
      if (!this.socket.active) this.after(RECONNECT_AFTER_MS, () => this.socket.connect());
    });
    this.hear("session", ({ token, build }) => {
      setStored("token", token);
      reloadIfOutdated(build);
      this.online.value = true;
      this.ping(RECONNECT_AFTER_MS);
    });

    this.socket.on("latency:probe", (_, answer) => answer({}));
    this.socket.on("disconnect", (reason) => {
      this.clearTimers();
      this.online.value = false;
      if (reason === "io server disconnect") this.socket.connect();
    });
    document.addEventListener("visibilitychange", this.checkConnection);
    window.addEventListener("online", this.checkConnection);
    for (const setup of setups) setup(this);
  }

  /** Listens for an event, until the function that it returns is called. */
  hear<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): () => void {
    // Socket.IO's types cannot follow a name that is a type parameter, here or in `send`.
    const socket: Socket = this.socket;
    socket.on<string>(name, listener);
    return () => socket.off<string>(name, listener);
  }

  /** Always resolves. `unavailable` means that the outcome is unknown. */
  send<Name extends CommandName>(
    name: Name,
    data: Args<Name> | (Args<Name> & { requestId: string }),
    timeout = ANSWER_WITHIN_MS,
  ): Promise<ReplyTo<Name>> {
    const socket: Socket = this.socket;
    return new Promise((resolve) => {
      socket
        .timeout(timeout)
        .emit<string>(name, data, (error: Error | null, reply: ReplyTo<Name>) =>
          resolve(error ? NO_ANSWER : received(reply)),
        );
    });
  }

  close(): void {
    unclosed.delete(this);
    document.removeEventListener("visibilitychange", this.checkConnection);
    window.removeEventListener("online", this.checkConnection);
    this.socket.disconnect();
  }

  private readonly checkConnection = (): void => {
    if (document.hidden) return;
    if (this.socket.connected) this.ping(CHECK_WITHIN_MS);
    else this.reconnect();
  };

  private ping(timeout: number): void {
    this.clearTimers();
    this.after(SILENT_AFTER_MS, () => {
      this.online.value = false;
    });
    this.after(timeout, () => this.reconnect());
    this.askTime();
  }

  /** A node that is cut off from its cluster refuses. That is treated as no answer, so the page tries another node. */
  private askTime(): void {
    const sentAt = performance.now();
    this.socket.emit("clock:sync", {}, (reply) => {
      if (reply.ok) addSample(sentAt, reply.serverTime);
      else if (reply.code === "unavailable") return this.after(CHECK_WITHIN_MS / 2, () => this.askTime());
      this.online.value = true;
      this.clearTimers();
      this.after(PING_EVERY_MS, () => this.ping(RECONNECT_AFTER_MS));
    });
  }

  private reconnect(): void {
    this.socket.disconnect();
    this.dropTransport();
    this.socket.connect();
  }

  /** The client leaves an unanswered handshake open, and the browser would queue every later WebSocket behind it. */
  private dropTransport(): void {
    this.socket.io.engine?.transport?.close();
  }

  private after(delay: number, action: () => void): void {
    this.timers.push(window.setTimeout(action, delay));
  }

  private clearTimers(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
  }
}

/** Reloads at most once for each build, in case a cache keeps serving the old page. */
function reloadIfOutdated(build: string): void {
  const own = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;
  if (own === build || history.state?.reloadedFor === build) return;
  history.replaceState({ ...history.state, reloadedFor: build }, "");
  location.reload();
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export function requestId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
