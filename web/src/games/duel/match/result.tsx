// How a match ended, both secrets, and whether they are the ones that were committed to.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { ComponentChildren } from "preact";
import type { MatchView, Outcome } from "../../../generated/duel";
import { Confetti } from "../../../ui/confetti";
import { Icon } from "../../../ui/icon";
import { ScrollArea } from "../scroll";
import { words } from "../words/match";
import { describeOutcome, Secrets } from "./outcome";
import { opponent } from "./props";

/** `commitments` are the ones that this page was given before it knew either secret. */
function CommitmentCheck({ outcome, commitments }: { outcome: Outcome; commitments: (string | null)[] }) {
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
  const undecided = outcome.reason === "void" ? words.calledOff : words.aDraw;
  return (
    <>
      <ScrollArea label={words.result} length={0}>
        <div class="stack duel-result">
          <div class="duel-verdict" data-won={won} role="status">
            <Icon name={won ? "crown" : outcome.winner === null ? "swords" : "flag"} />
            <h2>{won ? words.youWin : outcome.winner === null ? undecided : words.youLose}</h2>
            <p>{describeOutcome({ ...match, outcome }, match.me)}</p>
          </div>
          <Secrets outcome={outcome} me={match.me} opponent={opponent(match)} />
          <CommitmentCheck outcome={outcome} commitments={commitments} />
        </div>
      </ScrollArea>
      {children}
      {won && <Confetti />}
    </>
  );
}
