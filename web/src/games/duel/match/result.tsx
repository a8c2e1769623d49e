// How a match ended, both secrets, and whether they are the ones that were committed to.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { ComponentChildren } from "preact";
import type { MatchView, Outcome } from "../../../generated/duel";
import { Confetti } from "../../../ui/confetti";
import { Icon } from "../../../ui/icon";
import { count, Name } from "../../../ui/parts";
import { Scroll } from "./history";
import { Tiles } from "./pieces";
import { guessesBy } from "./props";

function why(match: MatchView, { winner, reason, banks }: Outcome): string {
  if (winner === null)
    return match.guesses.some(({ feedback }) => feedback === "correct") ? "You both cracked it." : "Nobody cracked it.";
  const [first, second] = winner === match.me ? ["You", "Your opponent"] : ["Your opponent", "You"];
  return {
    solved: `${first} cracked it in ${count(guessesBy(match, winner).length, "guess", "guesses")}.`,
    draw: `A draw, decided by ${banks[0] === banks[1] ? "the tie-break" : "the time left"}.`,
    time: `${second} ran out of time.`,
    forfeit: `${second} left the match.`,
    resigned: `${second} resigned.`,
  }[reason];
}

/** `commitments` are the ones that this page was given before it knew either secret. */
function Check({ outcome, commitments }: { outcome: Outcome; commitments: (string | null)[] }) {
  if (outcome.secrets.includes(null)) return null;
  const hashes = outcome.secrets.map((secret) => bytesToHex(sha256(utf8ToBytes(`${secret?.salt}:${secret?.number}`))));
  const sound = hashes.every((hash, side) => hash === commitments[side]);
  return (
    <p class={sound ? "duel-check" : "problem"}>
      <Icon name={sound ? "lock" : "warn"} />
      {sound
        ? "Checked on this device: both secrets are the ones locked in at the start."
        : "A secret is not the one that was locked in at the start."}
    </p>
  );
}

interface Props {
  match: MatchView;
  outcome: Outcome;
  commitments: (string | null)[];
  children: ComponentChildren;
}

export function Result({ match, outcome, commitments, children }: Props) {
  const won = outcome.winner === match.me;
  return (
    <>
      <Scroll label="Result" length={0}>
        <div class="stack duel-result">
          <div class="duel-verdict" data-won={won} role="status">
            <Icon name={won ? "crown" : outcome.winner === null ? "swords" : "flag"} />
            <h2>{won ? "You win!" : outcome.winner === null ? "A draw" : "You lose"}</h2>
            <p>{why(match, outcome)}</p>
          </div>
          {[1 - match.me, match.me].map((side) => (
            <p key={side} class="duel-reveal">
              <Name>{side === match.me ? "Your secret" : (match.names[side] ?? "")}</Name>
              {outcome.secrets[side] ? (
                <Tiles digits={outcome.secrets[side].number} tone={side === match.me ? undefined : "rival"} />
              ) : (
                <small>none chosen</small>
              )}
            </p>
          ))}
          <Check outcome={outcome} commitments={commitments} />
        </div>
      </Scroll>
      {children}
      {won && <Confetti />}
    </>
  );
}
