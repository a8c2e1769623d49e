// Text that has been typed but not sent. It is kept across a change of tab and a reload.

import { type Signal, signal } from "@preact/signals";
import { getStoredList, setStoredList } from "./storage";

/** The oldest are forgotten first, so that abandoned ones do not pile up. */
const KEPT_DRAFTS = 20;

const open = new Map<string, Signal<string>>();
const stored = () => getStoredList<[key: string, text: string]>("drafts");

/** Like `useState("")`. `key` says which field of which room it is. Setting "" forgets it. */
export function useDraft(key: string): [string, (text: string) => void] {
  const draft = open.get(key) ?? signal(new Map(stored()).get(key) ?? "");
  open.set(key, draft);
  function set(text: string) {
    draft.value = text;
    const others = stored().filter(([other]) => other !== key);
    setStoredList("drafts", (text ? [...others, [key, text]] : others).slice(-KEPT_DRAFTS));
  }
  return [draft.value, set];
}

/** Forgets every draft whose key begins with `start`. */
export function forgetDrafts(start: string): void {
  for (const [key, draft] of open) if (key.startsWith(start)) draft.value = "";
  const others = stored().filter(([key]) => !key.startsWith(start));
  setStoredList("drafts", others);
}
