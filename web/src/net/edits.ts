// Every editable field saves through this queue. A valid change is sent by itself. One that cannot be sent stays on the
// device, across reloads, until it is sent or its author discards it.

import { effect, signal } from "@preact/signals";
import { getStoredList, setStoredList } from "../storage/storage";
import { type FieldLabels, withFieldLabels } from "../text/server";
import { requestId } from "./link";
import type { Args, CommandName } from "./protocol";
import type { RoomLink } from "./room-link";

/** The command that saves an edit. `becomes` is what the next edit of the field gives as its `was`. */
export type Change = { [Name in CommandName]: { name: Name; data: Args<Name>; becomes?: unknown } }[CommandName];

/** Something that can be edited. */
export interface Editable {
  key: string;
  /** Names the field in the list of unsaved changes. */
  label: string;
  /** The game that cannot start or finish until this is saved. */
  gameId?: string;
  /** The server's present value. It is sent as `was`, so that someone else's later change is never overwritten. */
  was?: unknown;
  terms?: FieldLabels;
  /** Returns the command that saves the text, or a message that says why the text is invalid. */
  read(text: string): Change | string;
}

export interface Edit extends Omit<Editable, "read"> {
  id: string;
  text: string;
  /** Whether `text` is what somebody typed, and so is worth showing them. */
  typed: boolean;
  change: Change | string;
  state: "typing" | "waiting" | "saved" | "refused" | "conflict";
  problem?: string;
  /** A change that was sent but not answered. It is sent again before any newer one, whose `was` depends on it. */
  sent?: Change & { id: string; was?: unknown };
}

/** A field is saved after this long without a keystroke, even if it still has the focus. */
const PAUSE_MS = 2000;
/** Long enough to read "Saved", and for the view to catch up. */
const SAVED_MS = 4000;
const THROTTLED_MS = 500;

export const isStuck = ({ state }: Edit) => state === "refused" || state === "conflict";

class Edits {
  /** The oldest first. */
  readonly all = signal<Edit[]>([]);
  private sending: Promise<void> | undefined;

  constructor(private readonly link: RoomLink) {
    this.write((all) => all.filter(({ state }) => state !== "saved"));
    this.finishTyping();
    // Another tab on this device has the same edits.
    addEventListener("storage", () => {
      this.all.value = this.read();
    });
    effect(() => {
      if (link.isGone) this.discardAll();
      else if (link.online.value && !link.outside.value) queueMicrotask(() => this.send());
    });
  }

  get(key: string): Edit | undefined {
    return this.all.value.find((edit) => edit.key === key);
  }

  /** For each keystroke. */
  type(field: Editable, text: string): void {
    const id = this.put(field, text, true);
    setTimeout(() => this.finishTyping((edit) => edit.id === id), PAUSE_MS);
  }

  /** For a choice, which is finished as soon as it is made. */
  choose(field: Editable, text: string): void {
    const id = this.put(field, text, false);
    this.finishTyping((edit) => edit.id === id);
  }

  finishTyping(which = (_: Edit) => true): void {
    this.update(
      (edit) => edit.state === "typing" && which(edit),
      ({ change }) => (typeof change === "string" ? { state: "refused", problem: change } : { state: "waiting" }),
    );
    void this.send();
  }

  discard(key: string): void {
    this.write((all) => all.filter((edit) => edit.key !== key));
  }

  discardAll(): void {
    this.write(() => []);
  }

  /** Saves it over what somebody else has put there. */
  overwrite(key: string): void {
    this.retry((edit) => edit.key === key, { was: undefined });
  }

  /** Sends every pending edit, and returns those that could not be saved. */
  async flush(): Promise<Edit[]> {
    this.finishTyping();
    await this.send();
    return this.read().filter(({ state }) => state !== "saved" && state !== "typing");
  }

  /** Waits, through any outage, until nothing is left to send. */
  async allSent(): Promise<void> {
    while ((await this.flush()).some((edit) => !isStuck(edit)) && !this.link.outside.peek())
      await new Promise((resolve) => setTimeout(resolve, THROTTLED_MS));
  }

  private put({ read, ...field }: Editable, text: string, typed: boolean): string {
    const id = requestId();
    this.write((all) => {
      const earlier = all.find(({ key }) => key === field.key);
      // After a conflict the user has seen the other value, so further typing starts from that one.
      const carried = earlier && earlier.state !== "conflict" ? { was: earlier.was, sent: earlier.sent } : {};
      const edit: Edit = { ...field, ...carried, id, text, typed, change: read(text), state: "typing" };
      return [...all.filter((other) => other !== earlier), edit];
    });
    return id;
  }

  private retry(which: (edit: Edit) => boolean, changes: Partial<Edit> = {}): void {
    this.update(
      (edit) => which(edit) && typeof edit.change !== "string",
      () => ({ ...changes, id: requestId(), state: "waiting", problem: undefined }),
    );
    void this.send();
  }

  private next(): Edit | undefined {
    const inRoom = this.link.online.peek() && !this.link.outside.peek();
    return inRoom ? this.read().find(({ state, sent }) => sent || state === "waiting") : undefined;
  }

  /** One at a time, in the order in which they were made. */
  private send(): Promise<void> {
    const sendAll = async () => {
      for (let edit = this.next(); edit; edit = this.next()) if (!(await this.sendOne(edit))) break;
    };
    // Runs are chained, so an edit that is added as one run ends is sent by the next.
    this.sending = (this.sending ?? Promise.resolve()).then(sendAll);
    return this.sending;
  }

  /** False if there was no answer. */
  private async sendOne(edit: Edit): Promise<boolean> {
    const { change, id, was } = edit;
    const sent = edit.sent ?? (typeof change === "string" ? undefined : { ...change, id, was });
    if (!sent) return false;
    const isThis = ({ key }: Edit) => key === edit.key;
    this.update(isThis, () => ({ sent }));
    const fields = { was: sent.was, ...sent.data, requestId: sent.id };
    const reply = await this.link.send(sent.name, fields);
    if (!reply.ok && (reply.code === "unavailable" || reply.code === "rate_limited")) {
      setTimeout(() => this.send(), THROTTLED_MS);
      return false;
    }
    this.update(isThis, (now) => {
      const answered = { sent: undefined, was: reply.ok ? sent.becomes : now.was };
      if (now.id !== sent.id) return answered;
      if (reply.ok) return { ...answered, state: "saved" };
      const changedSince = reply.code === "conflict" && now.was !== undefined;
      return { ...answered, state: changedSince ? "conflict" : "refused", problem: withFieldLabels(reply, now.terms) };
    });
    if (!reply.ok) return true;
    setTimeout(() => this.write((all) => all.filter((now) => now.id !== sent.id)), SAVED_MS);
    // A value may have been refused because of the one that has just changed, as a minimum is checked against a
    // maximum.
    this.retry((other) => other.state === "refused" && other.gameId === edit.gameId);
    return true;
  }

  private update(which: (edit: Edit) => boolean, changes: (edit: Edit) => Partial<Edit>): void {
    this.write((all) => all.map((edit) => (which(edit) ? { ...edit, ...changes(edit) } : edit)));
  }

  private read(): Edit[] {
    return getStoredList(`edits.${this.link.code}`);
  }

  private write(change: (all: Edit[]) => Edit[]): void {
    const all = change(this.read());
    setStoredList(`edits.${this.link.code}`, all);
    this.all.value = all;
  }
}

const byLink = new WeakMap<RoomLink, Edits>();

export function editsOf(link: RoomLink): Edits {
  const edits = byLink.get(link) ?? new Edits(link);
  byLink.set(link, edits);
  return edits;
}
