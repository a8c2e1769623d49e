// The game in one example.

import "./match/pieces.css";
import type { Hints } from "../../generated/duel";
import { Clue, Tiles } from "./match/pieces";

export function HowToPlay({ hints }: { hints: Hints }) {
  return (
    <div class="duel-how">
      <p>Take turns to guess each other’s secret number. You learn how many digits are right, but never which.</p>
      <dl>
        <dt>If it were</dt>
        <dd>
          <Tiles digits="4071" tone="rival" />
        </dd>
        <dt>and you tried</dt>
        <dd>
          <Tiles digits="4190" />
        </dd>
        <dt>you’d learn</dt>
        <dd>
          <Clue feedback={hints === "count" ? { count: 3 } : { positions: { placed: 1, misplaced: 2 } }} digits={4} />
        </dd>
      </dl>
    </div>
  );
}
