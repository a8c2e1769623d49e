// Who won and why, and both secrets: for a match that has just ended, and for its review.

import "./outcome.css";
import type { Replay } from "../../../generated/duel";
import type { Piece } from "../../../text/format";
import { words } from "../words/match";
import { Tiles } from "./pieces";
import { guessesBy } from "./props";

export function describeOutcome(match: Pick<Replay, "guesses" | "outcome">, me: number): string {
  const { winner, reason, banks } = match.outcome;
  if (reason === "void") return words.calledOffWhy;
  if (winner === null)
    return match.guesses.some(({ feedback }) => feedback === "correct") ? words.bothCracked : words.nobodyCracked;
  const won = winner === me;
  if (reason === "solved") return (won ? words.youCracked : words.theyCracked)(guessesBy(match, winner).length);
  if (reason === "draw") return banks[0] === banks[1] ? words.byTieBreak : words.byTimeLeft;
  return (won ? words.wonBy : words.lostBy)[reason];
}

export function Secrets({ outcome, me, opponent }: Pick<Replay, "outcome"> & { me: number; opponent: Piece }) {
  return (
    <>
      {[1 - me, me].map((side) => (
        <p key={side} class="duel-reveal">
          {side === me ? <span>{words.yourSecret}</span> : opponent}
          {outcome.secrets[side] ? (
            <Tiles digits={outcome.secrets[side].number} tone={side === me ? undefined : "rival"} />
          ) : (
            <small>{words.noneChosen}</small>
          )}
        </p>
      ))}
    </>
  );
}
