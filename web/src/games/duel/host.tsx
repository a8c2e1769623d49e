// A Digit Duel tournament on the host's page.

import type { Hints } from "../../generated/duel";
import type { Format, Settings as Stored } from "../../generated/tournament";
import { BigStep, Confirm, Select } from "../../ui/form";
import { Choice, count } from "../../ui/parts";
import type { GameProps, HostPart, StaffProps } from "../parts";
import { type NumberField, useSettings } from "../settings-form";
import { HINTS, HintAdvice, Switch } from "./options";
import { Boards } from "./standings";
import { boards, roundName, shared } from "./view";
import { LEVELS } from "./words";

const FIELDS: NumberField<Stored>[] = [
  { key: "rounds", label: "Swiss rounds" },
  { key: "timeBankSeconds", label: "Seconds each" },
  { key: "maxGuesses", label: "Guesses each" },
  { key: "breakSeconds", label: "Seconds of break" },
];
const FORMATS: [Format, string][] = [
  ["swiss", "Swiss: everyone plays on"],
  ["knockout", "Knockout"],
];
const DIGITS = [3, 4, 5, 6, 7, 8, 9, 10].map((digits): [string, string] => [String(digits), String(digits)]);

function Progress(props: GameProps) {
  const game = shared(props);
  const headline = {
    playing: `${count(game.liveMatches, "match", "matches")} still playing`,
    break: `${roundName(game)} is over`,
    waiting: "Ready for the next round",
    done: "The tournament is over",
  }[game.phase];
  return <p class="headline display">{headline}</p>;
}

function Step(props: GameProps) {
  const { round, phase, format } = shared(props);
  const gameId = props.game.id;
  const next = () => props.link.send("game:next", { gameId, round, phase });
  if (!props.view.host) return null;
  if (phase === "done")
    return (
      <BigStep icon="flag" label="Close the tournament" onStep={() => props.link.send("game:finish", { gameId })} />
    );
  if (phase !== "playing") return <BigStep icon="next" label={`Start round ${round + 1}`} onStep={next} />;
  const fate = format === "swiss" ? "end as draws" : "go to whoever has more time left";
  return (
    <Confirm
      key={round}
      big
      label="End this round"
      warning={`Matches that are still going ${fate}.`}
      onConfirm={next}
    />
  );
}

function Desk(props: StaffProps) {
  const all = props.view.room.game?.id === props.game.id ? boards(props) : [];
  return all.length === 0 ? null : (
    <section class="card stack duel-desk">
      <h2>{roundName(shared(props))}</h2>
      <Boards boards={all} pausedAt={props.game.pausedAt} />
    </section>
  );
}

function Settings(props: StaffProps) {
  const { value, choose, form } = useSettings(props, FIELDS);
  const digits = value.digits ?? { easy: 4, medium: 6, hard: 8 }[value.difficulty];
  const ai = value.ai ?? ({ easy: "random", medium: "consistent", hard: "strategic" } as const)[value.difficulty];
  return form(
    "Changes apply from the next round. The odd one out plays the computer.",
    props.game.status === "coming" && (
      <Choice label="Format" options={FORMATS} value={value.format} onChoose={(format) => choose("format", format)} />
    ),
    <>
      <div class="fields">
        <Select
          label="Digits"
          options={DIGITS}
          value={String(digits)}
          onChoose={(text) => choose("digits", Number(text))}
        />
        <Select label="Computer" options={LEVELS} value={ai} onChoose={(level) => choose("ai", level as typeof ai)} />
      </div>
      <Choice<Hints> label="Hints" options={HINTS} value={value.hints} onChoose={(hints) => choose("hints", hints)} />
      <HintAdvice digits={digits} hints={value.hints} />
      <Switch label="Digits may repeat" on={value.duplicates} onSwitch={(on) => choose("duplicates", on)} />
      <Switch label="Equal turns" on={value.equalTurns} onSwitch={(on) => choose("equalTurns", on)} />
      <Switch label="Chat, if the server allows it" on={value.chat} onSwitch={(on) => choose("chat", on)} />
    </>,
  );
}

export default (): HostPart => ({
  title: "Digit Duel tournament",
  Progress,
  Step,
  Desk,
  Settings,
  tables: ["matches", "guesses", "table"],
  scenes: [["leaderboard", "Table"]],
  finishing: "Matches that are still going end as they stand.",
});
