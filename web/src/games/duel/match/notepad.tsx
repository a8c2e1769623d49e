// Marks for digits, which the keypad and the guesses then show, and room to write.

import { useId } from "preact/hooks";
import { words } from "../words/match";
import { DIGITS } from "./keypad";
import type { DigitMark, Notes } from "./notes";

const NEXT: Record<string, DigitMark | undefined> = { none: "out", out: "in" };

export function Notepad({ notes, onChange }: { notes: Notes; onChange: (change: Partial<Notes>) => void }) {
  const id = useId();
  return (
    <div class="duel-notepad">
      <div class="field">
        <label for={id} class="unseen">
          {words.yourNotes}
        </label>
        <textarea
          id={id}
          placeholder={words.privateNotes}
          maxLength={2000}
          value={notes.text}
          onInput={(event) => onChange({ text: event.currentTarget.value })}
        />
      </div>
      <small>{words.howToMark}</small>
      <div class="duel-keys duel-marks" data-repeats>
        {DIGITS.map((digit) => {
          const mark = notes.marks[digit];
          return (
            <button
              key={digit}
              type="button"
              class="duel-key"
              translate={false}
              data-mark={mark}
              aria-label={`${digit}, ${words.marks[mark ?? "none"]}`}
              onClick={() => onChange({ marks: { ...notes.marks, [digit]: NEXT[mark ?? "none"] } })}
            >
              {digit}
            </button>
          );
        })}
      </div>
    </div>
  );
}
