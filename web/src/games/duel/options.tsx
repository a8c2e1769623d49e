// Controls for a match's rules, which the lobby and the host's page share.

import "./options.css";
import type { ComponentChildren } from "preact";
import type { Hints } from "../../generated/duel";
import { Icon } from "../../ui/icon";

export const HINTS: [Hints, string][] = [
  ["count", "Count hints"],
  ["positions", "Position hints"],
];

export function Switch({ label, on, onSwitch }: { label: string; on: boolean; onSwitch: (on: boolean) => void }) {
  return (
    <label class="switch">
      {label}
      <input type="checkbox" checked={on} onChange={(event) => onSwitch(event.currentTarget.checked)} />
    </label>
  );
}

export function HintAdvice({
  digits,
  hints,
  children,
}: {
  digits: number;
  hints: Hints;
  children?: ComponentChildren;
}) {
  return digits >= 5 && hints === "count" ? (
    <div class="tip">
      <Icon name="warn" />
      <div class="stack">
        From 5 digits, even perfect players draw 4 matches in 5 with count hints and ten guesses. Try position hints, or
        more guesses.
        {children}
      </div>
    </div>
  ) : null;
}
