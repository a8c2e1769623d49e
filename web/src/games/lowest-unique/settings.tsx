// The host's form for this game's settings.

import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import type { Scoring, Settings as Stored } from "../../generated/lowest-unique";
import { Field, Form } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Choice, count } from "../../ui/parts";
import type { HostPart } from "../parts";

type Numeric = Exclude<keyof Stored, "strategyScoring">;

/** Each number's label, and what is typed for a stored 1. */
const FIELDS: [key: Numeric, label: string, scale: number][] = [
  ["maxNumber", "Highest number", 1],
  ["guessingDurationSeconds", "Seconds to pick", 1],
  ["revealDurationSeconds", "Seconds to reveal", 1],
  ["minPlayersForValidRound", "Fewest picks", 1],
  ["replayDurationRatio", "Replay, % of reveal", 100],
];
const RANGES = [20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000];
const SCORINGS: [Scoring, string][] = [
  ["table", "Points 10, 9, 7, 6…"],
  ["formula", "Points 10, 7, 6, 5…"],
];

/** Under best play, about one round in twenty has no winner once the range is down to 1.3 n / ln n. */
function suggestedRange(players: number): number {
  const needed = players < 3 ? 0 : (1.3 * players) / Math.log(players);
  return RANGES.find((range) => range >= needed) ?? 10_000;
}

export function Settings({ link, view, game }: ComponentProps<HostPart["Settings"]>) {
  const stored = game.settings as Stored;
  /** Only what this host has touched, so that another's changes show and are not overwritten. */
  const [edits, setEdits] = useState<Partial<Record<keyof Stored, string>>>({});
  const [saved, setSaved] = useState(false);
  function edit(key: keyof Stored, text: string) {
    setEdits({ ...edits, [key]: text });
    setSaved(false);
  }

  async function save() {
    const settings: Record<string, unknown> = { strategyScoring: edits.strategyScoring };
    for (const [key, label, scale] of FIELDS) {
      const text = edits[key]?.trim();
      if (text === undefined) continue;
      if (!/^\d{1,9}$/.test(text)) return { ok: false, message: `“${label}” must be a whole number.` } as const;
      if (scale > 1 && Number(text) > scale)
        return { ok: false, message: `“${label}” must be from 0 to ${scale}.` } as const;
      settings[key] = Number(text) / scale;
    }
    const reply = await link.send("game:configure", { gameId: game.id, settings });
    setSaved(reply.ok);
    if (!reply.ok)
      return {
        ...reply,
        message: FIELDS.reduce((message, [key, label]) => message.replace(key, `“${label}”`), reply.message),
      };
    // The host's view follows within a moment, and until then the fields keep what was typed.
    setTimeout(() => setEdits((current) => (current === edits ? {} : current)), 1000);
    return reply;
  }

  const players = view.live?.present ?? 0;
  const suggested = suggestedRange(players);
  const range = Number(edits.maxNumber ?? stored.maxNumber);
  const ranges = [...new Set([20, 50, 100, suggested])];
  return (
    <Form submit="Save settings" tone="plain" onSubmit={save}>
      <Choice
        label="Range"
        options={ranges.map((top) => [top, `1–${top}`])}
        value={range}
        onChoose={(top) => edit("maxNumber", String(top))}
      />
      {range < suggested && suggested > 20 && (
        <p class="tip">
          <Icon name="warn" />
          With {count(players, "player")}, many rounds will have no unique number. Try 1–{suggested}.
        </p>
      )}
      <div class="lun-fields">
        {FIELDS.map(([key, label, scale]) => (
          <Field
            key={key}
            label={label}
            inputMode="numeric"
            value={edits[key] ?? String(Math.round(stored[key] * scale))}
            onText={(text) => edit(key, text)}
          />
        ))}
      </div>
      <Choice
        label="Strategy points for winning with 1, 2, 3, 4…"
        options={SCORINGS}
        value={(edits.strategyScoring ?? stored.strategyScoring) as Scoring}
        onChoose={(scoring) => edit("strategyScoring", scoring)}
      />
      <small role="status">
        {saved ? "Saved. " : ""}Changes apply from the next round. A round with fewer than the fewest picks is void.
      </small>
    </Form>
  );
}
