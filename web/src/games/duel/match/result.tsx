// How a match ended, both secrets, and whether they are the ones that were committed to.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { ComponentChildren } from "preact";
import type { MatchView, Outcome } from "../../../generated/duel";
import { Confetti } from "../../../ui/confetti";
import { Icon } from "../../../ui/icon";
import { Name } from "../../../ui/parts";
import { words } from "../words/match";
import { Scroll } from "./history";
import { Tiles } from "./pieces";
import { guessesBy, nameOf } from "./props";

function why(match: MatchView, { winner, reason, banks }: Outcome): string {
  if (winner === null)
    return match.guesses.some(({ feedback }) => feedback === "correct") ? words.bothCracked : words.nobodyCracked;
  const won = winner === match.me;
  if (reason === "solved") return (won ? words.youCracked : words.theyCracked)(guessesBy(match, winner).length);
  if (reason === "draw") return banks[0] === banks[1] ? words.byTieBreak : words.byTimeLeft;
  return (won ? words.wonBy : words.lostBy)[reason];
}

/** `commitments` are the ones that this page was given before it knew either secret. */
function Check({ outcome, commitments }: { outcome: Outcome; commitments: (string | null)[] }) {
  if (outcome.secrets.includes(null)) return null;
  const hashes = outcome.secrets.map((secret) => bytesToHex(sha256(utf8ToBytes(`${secret?.salt}:${secret?.number}`))));
  const sound = hashes.every((hash, side) => hash === commitments[side]);
  return (
    <p class={sound ? "duel-check" : "problem"}>
      <Icon name={sound ? "lock" : "warn"} />
      {sound ? words.checked : words.tampered}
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
      <Scroll label={words.result} length={0}>
        <div class="stack duel-result">
          <div class="duel-verdict" data-won={won} role="status">
            <Icon name={won ? "crown" : outcome.winner === null ? "swords" : "flag"} />
            <h2>{won ? words.youWin : outcome.winner === null ? words.aDraw : words.youLose}</h2>
            <p>{why(match, outcome)}</p>
          </div>
          {[1 - match.me, match.me].map((side) => (
            <p key={side} class="duel-reveal">
              <Name>{side === match.me ? words.yourSecret : nameOf(match, side)}</Name>
              {outcome.secrets[side] ? (
                <Tiles digits={outcome.secrets[side].number} tone={side === match.me ? undefined : "rival"} />
              ) : (
                <small>{words.noneChosen}</small>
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
