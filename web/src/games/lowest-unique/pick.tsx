// The Pick tab, and the line under every tab that says whether the pick is safe.

import { useState } from "preact/hooks";
import { Icon, type IconName } from "../../ui/icon";
import { Notice } from "../../ui/parts";
import type { GameProps } from "../parts";
import { pick, picks } from "./pending-pick";
import { Points, VoidNote } from "./rules";
import { shared } from "./view";

const LARGEST_GRID = 200;

export function Pick(props: GameProps) {
  const { round } = shared(props);
  const { status } = props.game;
  if (status === "past") {
    return (
      <Notice icon="flag" title="That’s the game!">
        <p>See where you finished on the leaderboard.</p>
      </Notice>
    );
  }
  if (round.phase === "idle") {
    return (
      <Notice icon="check" title="You’re in!">
        <p>
          Pick the <strong>lowest number that nobody else picks</strong>. If someone picks yours too, you are both out.
        </p>
        <Points round={round} />
        <p>The host will start the game.</p>
      </Notice>
    );
  }
  const open = round.phase === "guessing" && status === "running";
  return (
    <div class="lun-pick">
      <div class="lun-prompt stack">
        <h2>
          {open
            ? "Go low. Be the only one."
            : status === "paused"
              ? "The host has paused the game"
              : "Round in progress — wait for next round"}
        </h2>
        {open && <p class="soft">The lowest number that nobody else picks wins.</p>}
        {open && <VoidNote round={round} />}
      </div>
      <fieldset disabled={!open}>
        <legend class="unseen">Numbers from 1 to {round.rules.maxNumber}</legend>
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
        <label for="lun-number">
          {typed && !valid ? `Too high: the most is ${maxNumber}` : `A number from 1 to ${maxNumber}`}
        </label>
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
      <button type="button" class="lun-key" aria-label="Delete a digit" onClick={() => type(typed.slice(0, -1))}>
        <Icon name="back" />
      </button>
      {digit("0")}
      <button type="submit" class="lun-key lun-send" disabled={!valid}>
        Pick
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
  const standing = confirmed === undefined ? "" : `Your ${confirmed} still stands.`;
  if (tap?.refused) return ["bad", "cross", `${tap.number} did not count`, standing || tap.refused];
  if (tap) return ["wait", "wait", `Sending ${tap.number}…`, standing || "Not saved yet"];
  if (confirmed !== undefined)
    return ["good", "check", `Your pick: ${confirmed}`, round.phase === "guessing" ? "Confirmed" : "Locked in"];
  if (round.phase === "reveal") return ["idle", "wait", "No pick this round", `You’re in round ${round.number + 1}`];
  return ["idle", "grid", "No pick yet", `Choose from 1 to ${round.rules.maxNumber}`];
}
