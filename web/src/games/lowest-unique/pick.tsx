// The Pick tab, and the line under every tab that says whether the pick is safe.

import { useState } from "preact/hooks";
import { Icon, type IconName } from "../../ui/icon";
import { Notice } from "../../ui/parts";
import type { GameProps } from "../parts";
import { pick, picks } from "./pending-pick";
import { Points, VoidNote } from "./rules";
import { shared } from "./view";
import { words } from "./words/play";

const LARGEST_GRID = 200;

export function Pick(props: GameProps) {
  const { round } = shared(props);
  const { status } = props.game;
  if (status === "past") {
    return (
      <Notice icon="flag" title={words.finished}>
        <p>{words.seeLeaderboard}</p>
      </Notice>
    );
  }
  if (round.phase === "idle") {
    return (
      <Notice icon="check" title={words.youAreIn}>
        <p>{words.rule(<strong>{words.goal}</strong>)}</p>
        <Points round={round} />
        <p>{words.hostWillStart}</p>
      </Notice>
    );
  }
  const open = round.phase === "guessing" && status === "running";
  return (
    <div class="lun-pick">
      <div class="lun-prompt stack">
        <h2>{open ? words.goLow : status === "paused" ? words.hostPaused : words.waitForNext}</h2>
        {open && <p class="soft">{words.pitch}</p>}
        {open && <VoidNote round={round} />}
      </div>
      <fieldset disabled={!open}>
        <legend class="unseen">{words.numbersUpTo(round.rules.maxNumber)}</legend>
        {round.rules.maxNumber > LARGEST_GRID ? <Keypad key={round.number} {...props} /> : <Grid {...props} />}
      </fieldset>
    </div>
  );
}

function Grid(props: GameProps) {
  const { confirmed, tap } = picks(props);
  const numbers = Array.from({ length: shared(props).round.rules.maxNumber }, (_, index) => index + 1);
  return (
    <div class="lun-grid">
      {numbers.map((number) => (
        <button
          key={number}
          type="button"
          class="lun-key"
          aria-pressed={number === confirmed}
          data-sending={number === tap?.number && !tap.refused}
          onClick={() => pick(props, number)}
        >
          {number}
          {number === confirmed && <Icon name="check" />}
        </button>
      ))}
    </div>
  );
}

/** Half-typed numbers are not picks, so here there is a key to send one. */
function Keypad(props: GameProps) {
  const { maxNumber } = shared(props).round.rules;
  const [typed, setTyped] = useState("");
  const [sent, setSent] = useState(false);
  const number = Number(typed);
  const valid = number >= 1 && number <= maxNumber;
  function type(text: string) {
    setTyped(text.replace(/\D/g, "").replace(/^0+/, "").slice(0, String(maxNumber).length));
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
      onSubmit={(event) => {
        event.preventDefault();
        setSent(true);
        void pick(props, number);
      }}
    >
      <div class="field">
        <label for="lun-number">{typed && !valid ? words.tooHigh(maxNumber) : words.numberUpTo(maxNumber)}</label>
        <input
          id="lun-number"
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

export function Status(props: GameProps) {
  const { round } = shared(props);
  if (round.phase === "idle") return null;
  const [tone, icon, text, note] = describe(props);
  return (
    <p class="lun-status" data-tone={tone} role="status">
      <Icon name={icon} />
      <strong class="display">{text}</strong> <span>{note}</span>
    </p>
  );
}

function describe(props: GameProps): [tone: string, icon: IconName, text: string, note: string] {
  const { round } = shared(props);
  const { confirmed, tap } = picks(props);
  const standing = confirmed === undefined ? "" : words.stillStands(confirmed);
  if (tap?.refused) return ["bad", "cross", words.didNotCount(tap.number), standing || tap.refused];
  if (tap) return ["wait", "wait", words.sending(tap.number), standing || words.notSaved];
  if (confirmed !== undefined)
    return ["good", "check", words.yourPick(confirmed), round.phase === "guessing" ? words.confirmed : words.lockedIn];
  if (round.phase === "reveal") return ["idle", "wait", words.noPick, words.inRound(round.number + 1)];
  return ["idle", "grid", words.noPickYet, words.chooseUpTo(round.rules.maxNumber)];
}
