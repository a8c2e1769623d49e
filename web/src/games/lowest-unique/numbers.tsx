// The two ways to choose a number: a key for each, or a keypad when there are too many.

import { useRef, useState } from "preact/hooks";
import { useDraft } from "../../storage/drafts";
import { plainText } from "../../text/typed";
import { Icon } from "../../ui/icon";
import { useDigitKeys } from "../../ui/use-digit-keys";
import type { GameProps } from "../parts";
import { pick, picks } from "./pending-pick";
import { shared } from "./view";
import { words } from "./words/play";

/** Digits that follow each other this closely make one number. */
const ONE_NUMBER_MS = 1500;

/** It is one stop for the Tab key. Arrows and digits move within it, and only Enter or Space picks. */
export function Grid(props: GameProps) {
  const { confirmed, tap } = picks(props);
  const { maxNumber } = shared(props).round.rules;
  const grid = useRef<HTMLDivElement>(null);
  const typed = useRef({ digits: "", at: 0 });
  const [focused, setFocused] = useState(confirmed ?? 1);
  const keys = () => [...(grid.current?.querySelectorAll("button") ?? [])];

  useDigitKeys((key) => {
    const at = performance.now();
    const before = typed.current.digits;
    const joins = at - typed.current.at < ONE_NUMBER_MS;
    const digits = key === "Backspace" ? before.slice(0, -1) : joins ? before + key : key;
    typed.current = { digits, at };
    const named = keys()[Number(digits) - 1];
    // With no such number, Enter must not pick whichever one was passed on the way.
    if (named) named.focus();
    else grid.current?.querySelector<HTMLElement>(":focus")?.blur();
  });

  function step(event: KeyboardEvent, number: number) {
    const all = keys();
    const columns = all.filter((key) => key.offsetTop === all[0]?.offsetTop).length;
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!by) return;
    event.preventDefault();
    all[number - 1 + by]?.focus();
  }

  function choose(number: number) {
    typed.current.digits = "";
    void pick(props, number);
  }

  return (
    <div ref={grid} class="lun-grid" translate={false} data-repeats>
      {Array.from({ length: maxNumber }, (_, index) => index + 1).map((number) => (
        <button
          key={number}
          type="button"
          class="lun-key"
          tabIndex={number === Math.min(focused, maxNumber) ? 0 : -1}
          aria-pressed={number === confirmed}
          data-sending={number === tap?.number && !tap.refused}
          onFocus={() => setFocused(number)}
          onKeyDown={(event) => step(event, number)}
          onClick={() => choose(number)}
        >
          {number}
          {number === confirmed && <Icon name="check" />}
        </button>
      ))}
    </div>
  );
}

/** Half-typed numbers are not picks, so here there is a key to send one. */
export function Keypad(props: GameProps) {
  const { maxNumber } = shared(props).round.rules;
  const [typed, setTyped] = useDraft(`${props.link.code} pick ${props.game.id} ${shared(props).round.number}`);
  const [sent, setSent] = useState(Number(typed) === picks(props).confirmed);
  const input = useRef<HTMLInputElement>(null);
  useDigitKeys(() => {
    input.current?.focus();
    if (sent) input.current?.select();
  });
  const number = Number(typed);
  const valid = number >= 1 && number <= maxNumber;
  function type(text: string) {
    setTyped(plainText(text).replace(/\D/g, "").replace(/^0+/, "").slice(0, String(maxNumber).length));
    setSent(false);
  }
  const digit = (key: string) => (
    <button key={key} type="button" class="lun-key" onClick={() => type(sent ? key : typed + key)}>
      {key}
    </button>
  );
  return (
    <form
      class="lun-keypad"
      data-repeats
      onSubmit={(event) => {
        event.preventDefault();
        setSent(true);
        // What is typed next is a new number, as on the keys.
        if (document.activeElement === input.current) input.current?.select();
        void pick(props, number);
      }}
    >
      <div class="field">
        <label for="lun-number">{typed && !valid ? words.tooHigh(maxNumber) : words.numberUpTo(maxNumber)}</label>
        <input
          id="lun-number"
          ref={input}
          class="large"
          inputMode="none"
          autocomplete="off"
          value={typed}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </div>
      {[..."123456789"].map(digit)}
      <button type="button" class="lun-key" aria-label={words.deleteDigit} onClick={() => type(typed.slice(0, -1))}>
        <Icon name="back" />
      </button>
      {digit("0")}
      <button type="submit" class="lun-key lun-send" disabled={!valid}>
        {words.sendPick}
      </button>
    </form>
  );
}
