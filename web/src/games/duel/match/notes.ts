// What this device remembers about a match: the notepad, and the commitments as it first saw them.

import { useState } from "preact/hooks";
import { recall, remember } from "../../../net/storage";

export type Mark = "in" | "out";

export interface Notes {
  marks: Record<string, Mark | undefined>;
  text: string;
  commitments: (string | null)[];
}

const KEPT_MATCHES = 5;

function all(): [string, Notes][] {
  try {
    const stored: unknown = JSON.parse(recall("duel.notes") ?? "[]");
    return Array.isArray(stored) ? stored : [];
  } catch {
    return [];
  }
}

export function useNotes(key: string): [Notes, (change: Partial<Notes>) => void] {
  const [notes, setNotes] = useState<Notes>(() => ({
    marks: {},
    text: "",
    commitments: [],
    ...all().find(([match]) => match === key)?.[1],
  }));
  function change(changes: Partial<Notes>) {
    const changed = { ...notes, ...changes };
    const others = all().filter(([match]) => match !== key);
    remember("duel.notes", JSON.stringify([[key, changed], ...others].slice(0, KEPT_MATCHES)));
    setNotes(changed);
  }
  return [notes, change];
}
