// Who changed what, with an undo for each change that has one.

import { useState } from "preact/hooks";
import type { LogRow } from "../../generated/room";
import { type Page, useQuery } from "../../net/use-query";
import { mixed, type Piece, when } from "../../text/format";
import { plain, plainList } from "../../text/typed-numbers";
import { useAction } from "../../ui/form";
import { Pager } from "../../ui/pager";
import { Problem } from "../../ui/parts";
import type { CardProps } from "./parts";
import { roleName } from "./staff";
import { words } from "./words/log";

const WHEN: Intl.DateTimeFormatOptions = { weekday: "short", hour: "numeric", minute: "2-digit" };

const amount = (value: unknown) => plain(Number(value));
const score = (value: unknown) => (value === null ? words.noScore : amount(value));
/** Somebody's own words, which are never translated or cut short. */
const own = (value: unknown) => <bdi translate={false}>{String(value)}</bdi>;
const team = (value: unknown) => (value === null || value === undefined ? words.noTeam : own(value));

function settingValue(value: unknown): string {
  if (typeof value === "number") return amount(value);
  if (Array.isArray(value)) return plainList(value);
  const values: Record<string, string> = words.settingValues;
  return values[String(value)] ?? String(value);
}

function changedSettings({ from, to }: LogRow): string {
  const before = from as Record<string, unknown>;
  const names: Record<string, string> = words.settingNames;
  return Object.entries(to as object)
    .map(([key, value]) => `${names[key] ?? key} ${settingValue(before[key])} → ${settingValue(value)}`)
    .join("; ");
}

const CHANGES: Record<string, (line: LogRow) => Piece> = {
  score: ({ from, to }) => words.score(score(from), score(to)),
  scores_reset: () => words.scoresReset,
  settings: changedSettings,
  bonus: ({ from, to }) => (Number(to) > 0 ? words.bonus : words.penalty)(amount(Math.abs(Number(to))), own(from)),
  bonus_removed: ({ from, to }) => words.takenBack(amount(to), own(from)),
  round_discarded: ({ to }) => words.roundDiscarded(Number(to)),
  round_restored: ({ to }) => words.roundRestored(Number(to)),
  code_reset: () => words.codeReset,
  code_disabled: () => words.codeDisabled,
  game_added: () => words.gameAdded,
  game_removed: () => words.gameRemoved,
  team_added: () => words.teamAdded,
  team_renamed: () => words.teamRenamed,
  team_removed: () => words.teamRemoved,
  team_restored: () => words.teamRestored,
  teams_added: ({ to }) => words.teamsAdded(Number(to)),
  teams_removed: ({ to }) => words.teamsRemoved(Number(to)),
  teams_restored: ({ to }) => words.teamsRestored(Number(to)),
  placed: ({ from, to }) => mixed`${team(from)} → ${team(to)}`,
  dealt: ({ to }) => words.dealt(Number(to)),
  frozen: () => words.frozen,
  unfrozen: () => words.unfrozen,
};

function byline({ who, role, at, isUndo, undone }: LogRow): Piece {
  const signed = mixed`${own(who)} (${roleName(role)}), ${when(at, WHEN)}`;
  const made = isUndo ? words.undoBy(signed) : signed;
  return undone ? words.undone(made) : made;
}

export function Log({ link }: CardProps) {
  const [offset, setOffset] = useState(0);
  const log = useQuery<Page<LogRow>>(link, "log:list", { offset });
  const { problem, run } = useAction();
  return (
    <section class="card stack">
      <h2>{words.log}</h2>
      <Problem>{problem}</Problem>
      {log?.total === 0 && <p class="soft">{words.empty}</p>}
      <ol class="roster" aria-label={words.changes}>
        {log?.rows.map((line) => {
          const subject = [line.game, line.about].filter(Boolean).join(", ");
          return (
            <li key={line.lineId} class="log-line" data-undone={line.undone}>
              <p>
                <span>
                  {subject && <b translate={false}>{subject}: </b>}
                  {CHANGES[line.kind]?.(line) ?? line.kind}
                </span>
                <small>{byline(line)}</small>
              </p>
              {line.canUndo && (
                <button
                  type="button"
                  class="button"
                  onClick={() => run(() => link.send("log:undo", { lineId: line.lineId }))}
                >
                  {words.undo}
                </button>
              )}
            </li>
          );
        })}
      </ol>
      <Pager offset={offset} total={log?.total} onMove={setOffset} />
    </section>
  );
}
