// The host's form for this game's settings.

import type { Scoring, Settings as Stored } from "../../generated/lowest-unique";
import { Icon } from "../../ui/icon";
import { Choice, count } from "../../ui/parts";
import type { StaffProps } from "../parts";
import { type NumberField, useSettings } from "../settings-form";

const FIELDS: NumberField<Stored>[] = [
  { key: "maxNumber", label: "Highest number" },
  { key: "guessingDurationSeconds", label: "Seconds to pick" },
  { key: "revealDurationSeconds", label: "Seconds to reveal" },
  { key: "minPlayersForValidRound", label: "Fewest picks" },
  { key: "streakBonus", label: "Streak bonus" },
  { key: "replayDurationRatio", label: "Replay, % of reveal", scale: 100, free: true },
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

export function Settings(props: StaffProps) {
  const { value, typed, choose, type, form } = useSettings(props, FIELDS);
  const players = props.view.live?.present ?? 0;
  const suggested = suggestedRange(players);
  const range = Number(typed.maxNumber ?? value.maxNumber);
  const ranges = [...new Set([20, 50, 100, suggested])];
  return form(
    "Changes apply from the next round. A round with fewer than the fewest picks is void. The streak bonus is extra points for each earlier win in a row.",
    <>
      <Choice
        label="Range"
        options={ranges.map((top) => [top, `1–${top}`])}
        value={range}
        onChoose={(top) => type("maxNumber", String(top))}
      />
      {range < suggested && suggested > 20 && (
        <p class="tip">
          <Icon name="warn" />
          With {count(players, "player")}, many rounds will have no unique number. Try 1–{suggested}.
        </p>
      )}
    </>,
    <Choice
      label="Strategy points for winning with 1, 2, 3, 4…"
      options={SCORINGS}
      value={value.strategyScoring}
      onChoose={(scoring) => choose("strategyScoring", scoring)}
    />,
  );
}
