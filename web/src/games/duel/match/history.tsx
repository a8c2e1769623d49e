// Both players' guesses, side by side.

import "./history.css";
import type { ComponentChildren } from "preact";
import type { Guess } from "../../../generated/duel";
import { words } from "../words/match";
import type { Notes } from "./notes";
import { Clue, Tiles } from "./pieces";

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
