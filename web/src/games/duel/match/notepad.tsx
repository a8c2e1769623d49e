// Marks for digits, which the keypad and the guesses then show, and room to write.

import { useId } from "preact/hooks";
import { DIGITS } from "./keypad";
import type { Mark, Notes } from "./notes";

const NEXT: Record<string, Mark | undefined> = { none: "out", out: "in" };
const SPOKEN = { none: "not marked", out: "ruled out", in: "in the secret" };

export function Notepad({ notes, onChange }: { notes: Notes; onChange: (change: Partial<Notes>) => void }) {
  const id = useId();
  return (
    <div class="duel-notepad">
      <div class="field">
        <label for={id} class="unseen">
          Your notes
        </label>
        <textarea
          id={id}
          placeholder="Your private notes"
          maxLength={2000}
          value={notes.text}
          onInput={(event) => onChange({ text: event.currentTarget.value })}
        />
      </div>
      <small>Tap to cross out, and again to ring.</small>
      <div class="duel-keys duel-marks">
        {DIGITS.map((digit) => {
          const mark = notes.marks[digit];
          return (
            <button
              key={digit}
              type="button"
              class="duel-key"
              data-mark={mark}
              aria-label={`${digit}, ${SPOKEN[mark ?? "none"]}`}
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
