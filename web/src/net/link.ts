// A page's commands and events, checked against the protocol.

import { effect } from "@preact/signals";
import type { Events } from "../generated/protocol";
import type { Code } from "../generated/room";
import type { Sentence } from "../generated/sentences";
import { setStored } from "../storage/storage";
import { fetchTranslations, translated, type Values } from "../text/server";
import { Connection } from "./connection";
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

const ANSWER_WITHIN_MS = 10_000;

export const NO_ANSWER: Refusal = {
  ok: false,
  code: "unavailable",
  get message() {
    return words.noAnswer;
  },
};

/** Every reply that a page may show passes through here, whether it came by the socket or by HTTP. */
export async function received<T>(reply: Reply<T>): Promise<Reply<T>> {
  if (reply.ok || !reply.sentence) return reply;
  await fetchTranslations();
  return translated(reply);
}

/** Resolves as soon as `condition`, which reads signals, is true, or else with false once the time is up. */
export function until(condition: () => boolean, within: number): Promise<boolean> {
  if (within <= 0 || condition()) return Promise.resolve(within > 0);
  return new Promise((resolve) => {
    const finish = (met: boolean) => {
      clearTimeout(timer);
      stop();
      resolve(met);
    };
    const timer = setTimeout(finish, within, false);
    const stop = effect(() => {
      if (condition()) finish(true);
    });
  });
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
  private readonly listeners = new Set<{ name: string; listener: (event: never) => void }>();
  readonly connection = new Connection((name, event) => {
    for (const entry of [...this.listeners]) if (entry.name === name) entry.listener(event as never);
  });
  readonly online = this.connection.online;

  constructor() {
    unclosed.add(this);
    this.hear("session", ({ token, build }) => {
      setStored("token", token);
      reloadIfOutdated(build);
    });
    for (const setup of setups) setup(this);
  }

  get connected(): boolean {
    return this.connection.connected.value;
  }

  /** Listens for an event, until the function that it returns is called. */
  hear<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): () => void {
    const entry = { name, listener };
    this.listeners.add(entry);
    return () => void this.listeners.delete(entry);
  }

  /** Always resolves. `unavailable` means that the outcome is unknown. */
  async send<Name extends CommandName>(
    name: Name,
    data: Args<Name> | (Args<Name> & { requestId: string }),
    timeout = ANSWER_WITHIN_MS + 2 * this.connection.roundTrip,
  ): Promise<ReplyTo<Name>> {
    if (!this.connected && !(await until(() => this.connected, timeout))) return NO_ANSWER;
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, timeout, NO_ANSWER);
      this.ask(name, data, (reply) => {
        clearTimeout(timer);
        resolve(received(reply));
      });
    });
  }

  /** Waits as long as the connection lasts, calls back before any later event, and translates nothing. */
  ask<Name extends CommandName>(name: Name, data: Args<Name>, onReply: (reply: ReplyTo<Name>) => void): void {
    this.connection.ask(name, data, (answer) => {
      const reply = answer as ReplyTo<Name> | undefined;
      if (reply?.ok === false && reply.code === "unavailable") this.connection.check();
      onReply(reply ?? NO_ANSWER);
    });
  }

  close(): void {
    unclosed.delete(this);
    this.connection.close();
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
