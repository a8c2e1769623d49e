// Typing a number: with the keys on the screen, with a keyboard, or by pasting.

import "./keypad.css";
import { useRef, useState } from "preact/hooks";
import type { Rules } from "../../../generated/duel";
import { plainText } from "../../../text/typed";
import { Problem } from "../../../ui/basics";
import { type ActionResult, useAction } from "../../../ui/form";
import { Icon } from "../../../ui/icon";
import { useDigitKeys } from "../../../ui/use-digit-keys";
import { words } from "../words/match";
import type { Notes } from "./notes";

export const DIGITS = [..."1234567890"];

interface Props {
  rules: Rules;
  label: string;
  submit: string;
  /** False while it is the other player's turn. The next guess can be typed meanwhile. */
  ready: boolean;
  typed: string;
  marks?: Notes["marks"];
  onType: (typed: string) => void;
  onSubmit: () => Promise<ActionResult>;
}

export function Keypad({ rules, label, submit, ready, typed, marks, onType, onSubmit }: Props) {
  const { busy, problem, run } = useAction();
  const [hint, setHint] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  useDigitKeys(() => input.current?.focus());

  function type(raw: string): string {
    const text = plainText(raw);
    const digits = [...text.replace(/\D/g, "")];
    const allowed = (rules.duplicates ? digits : [...new Set(digits)]).slice(0, rules.digits).join("");
    const repeated = allowed.length < Math.min(digits.length, rules.digits);
    setHint(/[^\d\s]/.test(text) ? words.onlyDigits : repeated ? words.noDigitTwice : undefined);
    onType(allowed);
    return allowed;
  }
  function send(event: Event) {
    event.preventDefault();
    const short = typed.length < rules.digits;
    setHint(short ? words.tooShort(rules.digits) : undefined);
    if (!ready || short) return;
    void run(async () => {
      const outcome = await onSubmit();
      if (outcome.ok) onType("");
      return outcome;
    });
  }

  return (
    <form class="duel-keypad" onSubmit={send}>
      <Problem>{hint ?? problem}</Problem>
      <div class="duel-slots display" translate={false} style={{ "--digits": rules.digits }}>
        <input
          ref={input}
          aria-label={label}
          inputMode="none"
          autocomplete="off"
          autoCorrect="off"
          spellcheck={false}
          value={typed}
          onInput={({ currentTarget }) => {
            currentTarget.value = type(currentTarget.value);
          }}
        />
        {Array.from({ length: rules.digits }, (_, index) => (
          <span
            key={index + 1}
            aria-hidden="true"
            data-next={index === typed.length}
            data-filled={index < typed.length}
          >
            {typed[index]}
          </span>
        ))}
      </div>
      <div class="duel-keys">
        {DIGITS.map((digit) => (
          <button
            key={digit}
            type="button"
            class="duel-key"
            translate={false}
            data-repeats
            data-mark={marks?.[digit]}
            onClick={() => type(typed + digit)}
          >
            {digit}
          </button>
        ))}
        <button
          type="button"
          class="duel-key duel-delete"
          data-repeats
          aria-label={words.deleteDigit}
          onClick={() => type(typed.slice(0, -1))}
        >
          <Icon name="back" />
        </button>
        <button type="submit" class="duel-key duel-send" disabled={!ready} aria-busy={busy} aria-label={submit}>
          <Icon name={busy ? "dots" : "check"} />
          <span>{busy ? words.sending : submit}</span>
        </button>
      </div>
    </form>
  );
}
