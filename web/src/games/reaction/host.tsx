// The reaction game for its evaluator: starting rounds, and the settings.

import type { Combine, Settings as Stored } from "../../generated/reaction";
import { BigStep, Confirm, useAction } from "../../ui/form";
import { Choice, Problem } from "../../ui/parts";
import type { GameProps, HostPart, StaffProps } from "../parts";
import { type NumberField, useSettings } from "../settings-form";
import { Desk, desk } from "./desk";
import { shared } from "./view";

const IN_SECONDS = 0.001;
const FIELDS: NumberField<Stored>[] = [
  { key: "rounds", label: "Rounds" },
  { key: "maxPoints", label: "Most points" },
  { key: "maxTimeMs", label: "Seconds to press", scale: IN_SECONDS },
  { key: "countdownMs", label: "Countdown, s", scale: IN_SECONDS },
  { key: "holdMinMs", label: "Shortest hold, s", scale: IN_SECONDS },
  { key: "holdMaxMs", label: "Longest hold, s", scale: IN_SECONDS },
  { key: "falseStartMs", label: "False start, ms" },
  { key: "maxLagMs", label: "Lag allowed, ms" },
];
const COMBINE: [Combine, string][] = [
  ["best", "Best round"],
  ["average", "Average"],
  ["sum", "Sum"],
];

function Progress(props: GameProps) {
  const { open, played, rules } = shared(props);
  const { entrants, presses } = desk(props);
  const ready = entrants.filter(({ connected }) => connected).length;
  const who = props.view.room.teams > 0 ? "teams" : "players";
  return (
    <>
      <p class="headline display">
        {open ? `${presses.length} of ${entrants.length} have pressed` : `${ready} of ${entrants.length} ${who} ready`}
      </p>
      <p class="lede">
        Rounds played: {played} of {rules.rounds}
      </p>
    </>
  );
}

function Step(props: GameProps) {
  const { link, view, game } = props;
  const { open, played, rules } = shared(props);
  const { entrants, nextRound } = desk(props);
  const { problem, run } = useAction();
  const absent = entrants.filter(({ connected }) => !connected).length;
  const round = Math.max(nextRound, (shared(props).last?.number ?? 0) + 1);
  const start = (fields: object) => link.send("round:start", { gameId: game.id, round, ...fields });
  const isHost = view.me.role === "host";

  if (open) {
    return isHost ? (
      <Confirm
        label="End the round now"
        warning="Whoever has not pressed times out. Before GO, the round is called off."
        onConfirm={() => link.send("game:next", { gameId: game.id, round: open.number })}
      />
    ) : null;
  }
  if (played >= rules.rounds) {
    return isHost ? (
      <BigStep icon="flag" label="Show the scoreboard" onStep={() => link.send("game:finish", { gameId: game.id })} />
    ) : (
      <p class="lede">All rounds are played and saved.</p>
    );
  }
  return (
    <>
      {absent === 0 ? (
        <BigStep icon="bolt" label={`Start round ${played + 1}`} onStep={() => start({})} />
      ) : (
        <Confirm
          big
          label="Start anyway"
          warning={`${absent} not connected. They can still come in during the round, and otherwise score 0.`}
          onConfirm={() => start({ force: true })}
        />
      )}
      <button type="button" class="button" onClick={() => run(() => start({ practice: true, force: true }))}>
        Practice round
      </button>
      <Problem>{problem}</Problem>
    </>
  );
}

function Settings(props: StaffProps) {
  const { value, choose, form } = useSettings(props, FIELDS);
  const combine = (
    <Choice
      label="Several rounds count as"
      options={COMBINE}
      value={value.combine}
      onChoose={(way) => choose("combine", way)}
    />
  );
  return form(
    "Changes apply from the next round, but best, average or sum applies to all. GO comes after a random hold, so that nobody can time it.",
    null,
    combine,
  );
}

export default (): HostPart => ({
  title: "Reaction game",
  Progress,
  Step,
  Desk,
  Settings,
  scenes: [
    ["results", "Results"],
    ["history", "Times by round"],
  ],
  tables: ["presses"],
  finishing: "A round that is under way will not count.",
});
