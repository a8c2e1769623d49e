// Digits as tiles, and feedback as pegs.

import "./pieces.css";
import type { Feedback } from "../../../generated/duel";
import { describeFeedback } from "../describe";
import type { Notes } from "./notes";

export function Tiles({ digits, tone, marks }: { digits: string; tone?: "rival" | "plain"; marks?: Notes["marks"] }) {
  return (
    <span
      class="duel-tiles display"
      data-tone={tone}
      translate={false}
      style={{ "--digits": digits.length }}
      role="img"
      aria-label={[...digits].join(" ")}
    >
      {[...digits].map((digit, index) => (
        <span key={index + 1} data-mark={marks?.[digit]}>
          {digit}
        </span>
      ))}
    </span>
  );
}

function pegs(feedback: Feedback, digits: number): string[] {
  const [placed, present] =
    feedback === "correct"
      ? [digits, 0]
      : "count" in feedback
        ? [0, feedback.count]
        : [feedback.positions.placed, feedback.positions.misplaced];
  return Array.from({ length: placed + present }, (_, index) => (index < placed ? "placed" : "present"));
}

/** The pegs are counts. They follow the words, since under the digits they would seem to point at them. */
export function Clue({ feedback, digits }: { feedback: Feedback; digits: number }) {
  return (
    <span class="duel-clue" data-correct={feedback === "correct"}>
      <span>{describeFeedback(feedback, digits)}</span>
      <span class="duel-pegs" aria-hidden="true">
        {pegs(feedback, digits).map((peg, index) => (
          <i key={index + 1} data-peg={peg} />
        ))}
      </span>
    </span>
  );
}
