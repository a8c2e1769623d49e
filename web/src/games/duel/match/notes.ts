// What this device remembers about a match: the notepad, and the commitments as it first saw them.

import { useState } from "preact/hooks";
import { getStoredList, setStoredList } from "../../../storage/storage";

export type DigitMark = "in" | "out";

export interface Notes {
  marks: Record<string, DigitMark | undefined>;
  text: string;
  commitments: (string | null)[];
}

const KEPT_MATCHES = 5;

const all = () => getStoredList<[match: string, Notes]>("duel.notes");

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
    setStoredList("duel.notes", [[key, changed], ...others].slice(0, KEPT_MATCHES));
    setNotes(changed);
  }
  return [notes, change];
}
