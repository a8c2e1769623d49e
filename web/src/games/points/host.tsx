// A points game: a grid to type the scores down.

import "./points.css";
import { useState } from "preact/hooks";
import type { Settings as Stored } from "../../generated/points";
import type { SheetRow } from "../../generated/room";
import type { Editable } from "../../net/edits";
import { useQuery } from "../../net/use-query";
import { parseNumber, typableNumber } from "../../text/typed-numbers";
import { Card, Choice, Name, Problem } from "../../ui/basics";
import { SaveState, useEdit } from "../../ui/editing";
import { Pager } from "../../ui/pager";
import type { HostPart, StaffProps } from "../parts";
import { type NumberField, useSettings } from "../settings-form";
import { words } from "./words/host";

const PAGE_ROWS = 1000;
const fields = (): NumberField<Stored>[] => [
  { key: "minScore", label: words.minScore, free: true },
  { key: "maxScore", label: words.maxScore, free: true },
];
const winners = (): [string, string][] => [
  ["highest", words.highestWins],
  ["lowest", words.lowestWins],
];

function ScorerCards(props: StaffProps) {
  const { minScore, maxScore, lowestWins } = props.game.settings as Stored;
  const [offset, setOffset] = useState(0);
  const sheet = useQuery(props.link, "score:list", { gameId: props.game.id, offset });
  return (
    <Card title={words.scores}>
      <p class="soft">
        {sheet?.total === 0 ? words.nobody : words.guide(typableNumber(minScore), typableNumber(maxScore), lowestWins)}
      </p>
      <ul class="score-grid">
        {sheet?.rows.map((row) => (
          <Entry key={row.teamId} row={row} {...props} />
        ))}
      </ul>
      <Pager offset={offset} total={sheet?.total} size={PAGE_ROWS} onMove={setOffset} />
    </Card>
  );
}

function Entry({ link, game, row }: StaffProps & { row: SheetRow }) {
  const { teamId, teamName, score: was, place, points } = row;
  const field: Editable = {
    key: `score ${game.id} ${teamId}`,
    label: `${game.name}, ${teamName.replace("\t", " ")}`,
    gameId: game.id,
    was,
    terms: { score: { label: words.theScore } },
    read(text) {
      const score = text.trim() === "" ? null : parseNumber(text);
      if (Number.isNaN(score)) return words.notNumber;
      return { name: "score:set", data: { gameId: game.id, teamId, score }, becomes: score };
    },
  };
  const { edit, input, problem } = useEdit(link, field, was === null ? "" : typableNumber(was));
  const caughtUp = !edit || (edit.state === "saved" && edit.was === was);

  function moveOn(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    const input = event.currentTarget as HTMLInputElement;
    const next = input.closest("li")?.nextElementSibling?.querySelector("input");
    if (next) next.focus();
    else input.blur();
  }

  return (
    <li class="field">
      <label for={`score-${row.teamId}`}>
        <Name>{row.teamName}</Name>
      </label>
      <small class="save-status" data-state={edit?.state}>
        {edit && <SaveState link={link} edit={edit} />}
        {caughtUp && place !== null && points !== null && <span>{words.placed(place, points)}</span>}
      </small>
      <input
        id={`score-${row.teamId}`}
        inputMode={(game.settings as Stored).minScore < 0 ? "text" : "decimal"}
        enterKeyHint="next"
        autocomplete="off"
        autoCorrect="off"
        onFocus={(event) => event.currentTarget.select()}
        onKeyDown={moveOn}
        {...input}
      />
      <Problem>{problem}</Problem>
    </li>
  );
}

function Settings(props: StaffProps) {
  const { value, choose, form } = useSettings(props, fields());
  const winner = (
    <Choice
      label={words.whoWins}
      options={winners()}
      value={value.lowestWins ? "lowest" : "highest"}
      onChoose={(who) => choose("lowestWins", who === "lowest")}
    />
  );
  return form(words.settingsNote, null, winner);
}

const logged = (score: unknown) => (score === null ? words.noScore : typableNumber(Number(score)));

export default (): HostPart => ({
  words,
  isDefault: true,
  ScorerCards,
  Settings,
  rawScoreWarning: ({ lowestWins }) => (lowestWins ? words.lowestAddsLeast : undefined),
  logLines: { score: ({ from, to }) => words.scoreChanged(logged(from), logged(to)) },
});
