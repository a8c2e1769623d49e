// Keeps a page connected. Silence may mean a slow network or a dead one, so the page says that it is out of touch, but
// gives up its channel only once a new one has got through first.

import { signal } from "@preact/signals";
import { getStored } from "../storage/storage";
import { Channel } from "./channel";
import { addSample } from "./clock";
import type { Ack } from "./protocol";

/** How long a page that waits for nothing stays quiet. A phone asks only once between two of the server's heartbeats. */
const QUIET_MS = { phone: 13_000, screen: 2000 };
/** The same while an answer is owed, and while the server is probing, which it does every two seconds. */
const OWED_MS = 1500;
const PROBED_MS = 2500;
/** The clock is read this often, however much else arrives. */
const CLOCK_EVERY_MS = 60_000;
/** After a question, silence for so long is shown, and for twice as long has a new channel tried. */
const LATE_MS = 2000;
/** After waking or changing network, the old channel is far more likely dead than slow. */
const AFTER_CHANGE_MS = 1000;
/** For each step of a handshake, in turn. Short tries find a network that has come back, and long ones a slow one. */
const PATIENCE_MS = [5000, 5000, 20_000];
const RETRY_MS = { first: 300, longest: 2000 };

type TimeReply = ({ ok: true } & Ack<"clock:sync">) | { ok: false; code: string } | undefined;

export class Connection {
  /** False while there is no channel, or the server is late. */
  readonly online = signal(false);
  /** Whether commands can be sent. */
  readonly connected = signal(false);
  pace: keyof typeof QUIET_MS = "screen";
  /** The longest that the server has taken to answer lately. */
  roundTrip = 0;

  private channel: Channel | undefined;
  /** A new channel that has not reached the server yet. */
  private attempt: Channel | undefined;
  private failures = 0;
  private attemptTimer: number | undefined;
  private silenceTimers: number[] = [];
  /** When the page next asks whether the server is there, or 0 if it has asked and is waiting. */
  private nextCheck = 0;
  private asking = false;
  private clockReadAt = 0;
  private probed = false;
  /** The node has said that it is cut off from its cluster. That counts as silence, so the page tries another. */
  private cutOff = false;

  constructor(private readonly onEvent: (name: string, data: unknown) => void) {
    document.addEventListener("visibilitychange", this.onChange);
    window.addEventListener("online", this.onChange);
    this.tryChannel();
  }

  /** `onReply` is called once, with nothing if the answer is lost. */
  ask(name: string, data: unknown, onReply: (reply?: unknown) => void): void {
    if (!this.connected.peek()) {
      onReply();
      return;
    }
    this.channel?.ask(name, data, onReply);
    if (this.nextCheck > performance.now() + OWED_MS) this.rest();
    else if (this.nextCheck === 0) this.showLateIn(LATE_MS);
  }

  /** Asks whether the server is there, because something is overdue. */
  check(): void {
    if (!this.connected.peek()) return;
    if (this.nextCheck === 0) this.showLateIn(LATE_MS);
    else this.awaitSign(LATE_MS);
  }

  close(): void {
    document.removeEventListener("visibilitychange", this.onChange);
    window.removeEventListener("online", this.onChange);
    this.stopTrying();
    this.dropChannel(true);
  }

  private readonly onChange = (): void => {
    if (document.hidden) return;
    this.stopTrying();
    this.failures = 0;
    if (this.connected.peek()) this.awaitSign(LATE_MS, AFTER_CHANGE_MS);
    else this.tryChannel();
  };

  private tryChannel(): void {
    this.stopTrying();
    // A proxy may leave a WebSocket unanswered instead of refusing it, so each try swaps the order of the transports.
    const channel: Channel = new Channel(this.failures % 2 ? ["polling", "websocket"] : ["websocket", "polling"], {
      opened: () => {
        this.attempt = undefined;
        this.dropChannel();
        this.channel = channel;
        channel.signIn(getStored("token"));
        this.limitStep(channel);
      },
      heard: () => channel === this.channel && this.hear(),
      event: (name, data, answer) => {
        if (name === "latency:probe") answer({});
        if (name === "session") this.begin();
        this.probed ||= name === "latency:probe";
        this.onEvent(name, data);
      },
      closed: () => this.lose(channel),
    });
    this.attempt = channel;
    this.limitStep(channel);
  }

  private limitStep(channel: Channel): void {
    clearTimeout(this.attemptTimer);
    const patience = Math.max(PATIENCE_MS[this.failures % PATIENCE_MS.length] ?? 0, 3 * this.roundTrip);
    this.attemptTimer = window.setTimeout(() => this.lose(channel), patience);
  }

  private lose(channel: Channel): void {
    const hadBegun = channel === this.channel && this.connected.peek();
    if (channel === this.channel) this.dropChannel();
    this.stopTrying();
    this.failures = hadBegun ? 0 : this.failures + 1;
    // Phones that lost the server together should not all come back together.
    const wait = Math.min(RETRY_MS.first * 2 ** this.failures, RETRY_MS.longest) * (0.5 + Math.random() / 2);
    this.attemptTimer = window.setTimeout(() => this.tryChannel(), wait);
  }

  private begin(): void {
    this.failures = 0;
    this.connected.value = true;
    this.readClock();
  }

  private hear(): void {
    if (this.cutOff || !this.connected.peek()) return;
    this.online.value = true;
    this.stopTrying();
    if (performance.now() - this.clockReadAt > CLOCK_EVERY_MS) this.readClock();
    this.rest();
  }

  private rest(): void {
    const quiet = this.channel?.isWaiting ? OWED_MS : this.probed ? PROBED_MS : QUIET_MS[this.pace];
    this.clearSilence();
    this.nextCheck = performance.now() + quiet;
    // With nothing owed, a network that is known to be slow is given time.
    this.afterSilence(quiet, () => this.awaitSign(this.channel?.isWaiting ? LATE_MS : LATE_MS + 2 * this.roundTrip));
  }

  private awaitSign(lateAfter: number, tryAfter = 2 * LATE_MS + 2 * this.roundTrip): void {
    this.clearSilence();
    [this.nextCheck, this.probed] = [0, false];
    this.readClock();
    this.showLateIn(lateAfter);
    this.afterSilence(tryAfter, () => this.tryChannel());
  }

  private showLateIn(delay: number): void {
    this.afterSilence(delay, () => {
      this.online.value = false;
    });
  }

  private readClock(): void {
    if (this.asking) return;
    const sentAt = performance.now();
    [this.asking, this.clockReadAt] = [true, sentAt];
    this.channel?.ask("clock:sync", {}, (answer) => {
      const reply = answer as TimeReply;
      this.asking = false;
      this.cutOff = reply?.ok === false && reply.code === "unavailable";
      if (this.cutOff) {
        if (this.nextCheck !== 0) this.awaitSign(LATE_MS);
        else this.afterSilence(RETRY_MS.first, () => this.readClock());
      }
      if (!reply?.ok) return;
      addSample(sentAt, reply.serverTime);
      this.roundTrip = Math.min(Math.max(performance.now() - sentAt, this.roundTrip / 2), QUIET_MS.phone);
    });
  }

  private afterSilence(delay: number, action: () => void): void {
    this.silenceTimers.push(window.setTimeout(action, delay));
  }

  private clearSilence(): void {
    for (const timer of this.silenceTimers.splice(0)) clearTimeout(timer);
  }

  private stopTrying(): void {
    clearTimeout(this.attemptTimer);
    this.attempt?.close();
    this.attempt = undefined;
  }

  private dropChannel(gently = false): void {
    const { channel } = this;
    this.channel = undefined;
    this.clearSilence();
    this.online.value = false;
    this.connected.value = false;
    channel?.close(gently);
  }
}
