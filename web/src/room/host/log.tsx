// Who changed what, with an undo for each change that has one.

import { useState } from "preact/hooks";
import type { LogRow } from "../../generated/room";
import { type Page, useQuery } from "../../net/use-query";
import { useAction } from "../../ui/form";
import { Pager } from "../../ui/pager";
import { Problem } from "../../ui/parts";
import type { CardProps } from "./parts";

const WHEN = new Intl.DateTimeFormat(undefined, { weekday: "short", hour: "numeric", minute: "2-digit" });

function changedSettings({ from, to }: LogRow): string {
  const before = from as Record<string, unknown>;
  const words = (key: string) => key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return Object.entries(to as object)
    .map(([key, value]) => `${words(key)} ${before[key]} → ${value}`)
    .join("; ");
}

const WORDS: Record<string, (line: LogRow) => string> = {
  score: ({ from, to }) => `score ${from ?? "none"} → ${to ?? "none"}`,
  scores_reset: () => "scores reset",
  settings: changedSettings,
  bonus: ({ from, to }) => `${Number(to) > 0 ? "bonus" : "penalty"} of ${Math.abs(Number(to))} (${from})`,
  bonus_removed: ({ from, to }) => `${to} taken back (${from})`,
  round_discarded: ({ to }) => `round #${to} discarded`,
  round_restored: ({ to }) => `round #${to} counted again`,
  code_reset: () => "new code",
  code_disabled: () => "code disabled",
  game_added: () => "added to the programme",
  game_removed: () => "A game was removed",
  team_added: () => "team added",
  team_renamed: () => "team renamed",
  team_removed: () => "team removed",
  team_restored: () => "team brought back",
  teams_added: ({ to }) => `${to} teams added`,
  teams_removed: ({ to }) => `${to} teams removed`,
  teams_restored: ({ to }) => `${to} teams brought back`,
  placed: ({ from, to }) => `${from ?? "no team"} → ${to ?? "no team"}`,
  dealt: ({ to }) => `${to} players dealt out`,
  frozen: () => "Table frozen",
  unfrozen: () => "Table unfrozen",
};

export function Log({ link }: CardProps) {
  const [offset, setOffset] = useState(0);
  const log = useQuery<Page<LogRow>>(link, "log:list", { offset });
  const { problem, run } = useAction();
  return (
    <section class="card stack">
      <h2>Log of changes</h2>
      <Problem>{problem}</Problem>
      {log?.total === 0 && <p class="soft">Scores, bonuses and other changes are listed here.</p>}
      <ol class="roster" aria-label="Changes">
        {log?.rows.map((line) => {
          const subject = [line.game, line.about].filter(Boolean).join(", ");
          return (
            <li key={line.lineId} class="log-line" data-undone={line.undone}>
              <p>
                <span>
                  {subject && <b>{subject}: </b>}
                  {WORDS[line.kind]?.(line) ?? line.kind}
                </span>
                <small>
                  {line.isUndo && "Undo by "}
                  {line.who} ({line.role}), {WHEN.format(line.at)}
                  {line.undone && ", undone"}
                </small>
              </p>
              {line.canUndo && (
                <button
                  type="button"
                  class="button"
                  onClick={() => run(() => link.send("log:undo", { lineId: line.lineId }))}
                >
                  Undo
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
