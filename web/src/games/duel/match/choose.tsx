// Before the first guess: each player locks in a secret.

import { useState } from "preact/hooks";
import type { Rules } from "../../../generated/duel";
import { Icon } from "../../../ui/icon";
import { Name } from "../../../ui/parts";
import { clockText } from "../../../ui/time";
import { describeRules } from "../describe";
import { HowToPlay } from "../rules";
import { now } from "../view";
import { words } from "../words/match";
import { Keypad } from "./keypad";
import { type MatchProps, nameOf, opponent } from "./props";
import { Absence } from "./status";

function anyNumber({ digits, duplicates }: Rules): string {
  const picked: number[] = [];
  while (picked.length < digits) {
    const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
    if (duplicates || !picked.includes(random % 10)) picked.push(random % 10);
  }
  return picked.join("");
}

function TimeLeft(props: MatchProps) {
  const { chooseBy, heldAt } = props.match.clocks;
  return <b role="timer">{clockText((chooseBy ?? 0) - (heldAt ?? now(props)))}</b>;
}

export function Choose(props: MatchProps) {
  const { link, match } = props;
  const [typed, setTyped] = useState("");
  const locked = match.commitments[match.me] !== null;
  return (
    <>
      <div class="duel-scroll duel-choose">
        <p class="duel-versus display">
          <Name>{nameOf(match, match.me)}</Name>
          <Icon name="swords" />
          <span class="unseen">{words.against}</span>
          <Name>{opponent(match)}</Name>
        </p>
        <small>{describeRules(match.rules)}</small>
        <HowToPlay hints={match.rules.hints} />
      </div>
      <Absence {...props} />
      <div class="row spread duel-prompt">
        <h2 aria-live="polite">{locked ? words.lockedIn : words.chooseSecret}</h2>
        <TimeLeft {...props} />
        {!locked && (
          <button type="button" class="button" onClick={() => setTyped(anyNumber(match.rules))}>
            {words.pickForMe}
          </button>
        )}
      </div>
      {!locked && (
        <Keypad
          rules={match.rules}
          label={words.yourSecret}
          submit={words.lockIn}
          ready={props.pausedAt === null}
          typed={typed}
          onType={setTyped}
          onSubmit={() => link.send("set_secret", { number: typed })}
        />
      )}
    </>
  );
}
