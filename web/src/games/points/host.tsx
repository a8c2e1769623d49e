// A points game: a grid to type the scores down.

import "./points.css";
import { useState } from "preact/hooks";
import type { Settings as Stored } from "../../generated/points";
import type { SheetRow } from "../../generated/room";
import type { Refusal } from "../../net/link";
import { type Page, useQuery } from "../../net/use-query";
import { render } from "../../text/server";
import { parseNumber, plain } from "../../text/typed-numbers";
import { Pager } from "../../ui/pager";
import { Choice, Name, Problem } from "../../ui/parts";
import type { HostPart, StaffProps } from "../parts";
import { type NumberField, useSettings } from "../settings-form";
import { words } from "./words/host";

const SHEET_ROWS = 1000;
const fields = (): NumberField<Stored>[] => [
  { key: "minScore", label: words.minScore, free: true },
  { key: "maxScore", label: words.maxScore, free: true },
];
const winners = (): [string, string][] => [
  ["highest", words.highestWins],
  ["lowest", words.lowestWins],
];

/** The server names the score by its key. */
function inOwnWords({ message, sentence, values }: Refusal): string {
  if (!sentence || !values) return message;
  if (values.key === "score") return render(sentence, { ...values, key: words.theScore });
  return values.field === "score" ? render(sentence, { ...values, field: words.scoreField }) : message;
}

function Desk(props: StaffProps) {
  const { minScore, maxScore, lowestWins } = props.game.settings as Stored;
  const [offset, setOffset] = useState(0);
  const sheet = useQuery<Page<SheetRow>>(props.link, "score:list", { gameId: props.game.id, offset });
  return (
    <section class="card stack">
      <h2>{words.scores}</h2>
      <p class="soft">
        {sheet?.total === 0 ? words.nobody : words.guide(plain(minScore), plain(maxScore), lowestWins)}
      </p>
      <ul class="sheet">
        {sheet?.rows.map((row) => (
          <Entry key={row.teamId} row={row} {...props} />
        ))}
      </ul>
      <Pager offset={offset} total={sheet?.total} size={SHEET_ROWS} onMove={setOffset} />
    </section>
  );
}

function Entry({ link, game, row }: StaffProps & { row: SheetRow }) {
  /** What has been typed, until the server's list agrees with it. */
  const [draft, setDraft] = useState<{ text: string; sent?: boolean; problem?: string }>();
  const typed = (text: string) => (text.trim() === "" ? null : parseNumber(text));
  if (draft?.sent && typed(draft.text) === row.score) setDraft(undefined);

  async function save() {
    if (!draft || draft.sent) return;
    const { text } = draft;
    const score = typed(text);
    if (Number.isNaN(score)) return setDraft({ text, problem: words.notNumber });
    const sending = { text, sent: true };
    setDraft(sending);
    const reply = await link.send("score:set", { gameId: game.id, teamId: row.teamId, score });
    const settle = (next: typeof draft | undefined) => setDraft((current) => (current === sending ? next : current));
    if (reply.ok) setTimeout(settle, 2000, undefined);
    else settle({ text, problem: inOwnWords(reply) });
  }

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
      <small>
        {draft
          ? draft.sent
            ? words.saving
            : words.notSaved
          : row.place !== null && row.points !== null && words.placed(row.place, plain(row.points))}
      </small>
      <input
        id={`score-${row.teamId}`}
        inputMode={(game.settings as Stored).minScore < 0 ? "text" : "decimal"}
        enterKeyHint="next"
        autocomplete="off"
        aria-invalid={draft?.problem !== undefined}
        value={draft?.text ?? (row.score === null ? "" : plain(row.score))}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setDraft({ text: event.currentTarget.value })}
        onKeyDown={moveOn}
        onBlur={save}
      />
      <Problem>{draft?.problem}</Problem>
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

export default (): HostPart => ({ title: words.title, Desk, Settings });
