// Both players' guesses, side by side.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Guess } from "../../../generated/duel";
import { words } from "../words/match";
import type { Notes } from "./notes";
import { Clue, Tiles } from "./pieces";

/** A ref for a new screen, which starts at its top however far the one before was scrolled. */
export function fromTheTop(screen: HTMLElement | null): void {
  screen?.closest(".tab-panel")?.scrollTo(0, 0);
}

/** Keeps the newest of `length` entries in sight. */
export function Scroll({ label, length, children }: { label: string; length: number; children: ComponentChildren }) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box || length === 0) return;
    // It is called at once, and again whenever a banner or a keyboard takes some of the room.
    const observer = new ResizeObserver(() => box.scrollTo(0, box.scrollHeight));
    observer.observe(box);
    return () => observer.disconnect();
  }, [length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section ref={element} class="duel-scroll" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

/** With large text a table keeps room for its names, and scrolls sideways. */
export function Sideways({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="duel-sideways">
      <Scroll label={label} length={0}>
        {children}
      </Scroll>
    </div>
  );
}

interface Props {
  guesses: Guess[];
  me: number;
  /** Above the player's own guesses, and above the opponent's. */
  heads: [ComponentChildren, ComponentChildren];
  marks?: Notes["marks"];
  /** More to say about a side's guess, counted from 0. */
  remark?: (side: number, index: number) => ComponentChildren;
}

export function History({ guesses, me, heads, marks, remark }: Props) {
  return (
    <div class="duel-columns duel-history" data-long={(guesses[0]?.number.length ?? 0) > 6}>
      {[me, 1 - me].map((side, column) => (
        <div key={side} data-mine={side === me}>
          <div class="duel-head">{heads[column]}</div>
          <ol aria-label={side === me ? words.yourGuesses : words.theirGuesses}>
            {guesses
              .filter((guess) => guess.side === side)
              .map(({ number, feedback }, index) => (
                <li key={index + 1}>
                  <Tiles digits={number} tone="plain" marks={side === me ? marks : undefined} />
                  <Clue feedback={feedback} digits={number.length} />
                  {remark?.(side, index)}
                </li>
              ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
