// Choosing a match's rules: a preset, and anything that should differ from it.

import { useState } from "preact/hooks";
import { HintAdvice, hintOptions, Switch } from "../games/duel/options";
import { words as matchWords } from "../games/duel/words/match";
import type { Difficulty, Hints, Level } from "../generated/duel";
import { recall, remember } from "../net/storage";
import { Select } from "../ui/form";
import { Choice } from "../ui/parts";
import { words } from "./words/lobby";

export interface Wish {
  preset: Difficulty | "custom";
  digits: number;
  duplicates: boolean;
  hints: Hints;
  maxGuesses: number;
  equalTurns: boolean;
  /** 0 leaves it to the formula. */
  minutes: number;
  ai: Level;
}

const PRESETS: Record<Wish["preset"], { offered: number[]; digits: number; ai: Level }> = {
  easy: { offered: [3, 4], digits: 4, ai: "random" },
  medium: { offered: [5, 6, 7], digits: 6, ai: "consistent" },
  hard: { offered: [8, 9, 10], digits: 8, ai: "strategic" },
  custom: { offered: [3, 4, 5, 6, 7, 8, 9, 10], digits: 4, ai: "consistent" },
};
const FIRST_WISH: Wish = {
  preset: "easy",
  digits: 4,
  duplicates: true,
  hints: "count",
  maxGuesses: 10,
  equalTurns: false,
  minutes: 0,
  ai: "random",
};

const options = (values: number[], label: (value: number) => string) =>
  values.map((value): [string, string] => [String(value), label(value)]);

/** The last rules chosen on this device. */
export function useWish(): [Wish, (change: Partial<Wish>) => void] {
  const [wish, setWish] = useState<Wish>(() => {
    try {
      return { ...FIRST_WISH, ...JSON.parse(recall("duel.rules") ?? "{}") };
    } catch {
      return FIRST_WISH;
    }
  });
  function change(changes: Partial<Wish>) {
    remember("duel.rules", JSON.stringify({ ...wish, ...changes }));
    setWish({ ...wish, ...changes });
  }
  return [wish, change];
}

export function toSettings({ preset, minutes, ...rest }: Wish): object {
  return { ...rest, difficulty: preset === "custom" ? "easy" : preset, timeBankSeconds: minutes * 60 || undefined };
}

export function RulesForm({ wish, onChange }: { wish: Wish; onChange: (change: Partial<Wish>) => void }) {
  const { offered } = PRESETS[wish.preset];
  return (
    <section class="card stack duel-rules">
      <Choice
        label={words.difficulty}
        options={(Object.keys(PRESETS) as Wish["preset"][]).map((preset) => [preset, words.presets[preset]])}
        value={wish.preset}
        onChoose={(preset) => onChange({ preset, digits: PRESETS[preset].digits, ai: PRESETS[preset].ai })}
      />
      <Choice
        label={matchWords.digits}
        options={offered.map((digits) => [digits, matchWords.digitCount(digits)])}
        value={wish.digits}
        onChoose={(digits) => onChange({ digits })}
      />
      <HintAdvice digits={wish.digits} hints={wish.hints}>
        <button type="button" class="button" onClick={() => onChange({ hints: "positions" })}>
          {words.usePositions}
        </button>
      </HintAdvice>
      <details open={wish.preset === "custom"}>
        <summary>{summary(wish)}</summary>
        <div class="stack">
          <Choice
            label={matchWords.hints}
            options={hintOptions()}
            value={wish.hints}
            onChoose={(hints) => onChange({ hints })}
          />
          <Switch
            label={matchWords.mayRepeat}
            on={wish.duplicates}
            onSwitch={(duplicates) => onChange({ duplicates })}
          />
          <Switch label={words.equalTurns} on={wish.equalTurns} onSwitch={(equalTurns) => onChange({ equalTurns })} />
          <div class="fields">
            <Select
              label={matchWords.guessesEach}
              options={options([5, 10, 15, 20, 30, 50], String)}
              value={String(wish.maxGuesses)}
              onChoose={(text) => onChange({ maxGuesses: Number(text) })}
            />
            <Select
              label={words.timeEach}
              options={options([0, 1, 3, 5, 10, 20, 60], (minutes) =>
                minutes ? words.minutes(minutes) : words.byDigits,
              )}
              value={String(wish.minutes)}
              onChoose={(text) => onChange({ minutes: Number(text) })}
            />
          </div>
        </div>
      </details>
    </section>
  );
}

/** The queue pairs only equal rules, so what is folded away must not be forgotten. */
function summary(wish: Wish): string {
  const changed = [
    wish.hints === "positions" && matchWords.withHints.positions,
    !wish.duplicates && matchWords.noRepeats,
    wish.equalTurns && matchWords.equalTurns,
    wish.maxGuesses !== FIRST_WISH.maxGuesses && matchWords.guessCount(wish.maxGuesses),
    wish.minutes > 0 && words.minutes(wish.minutes),
  ].filter((change) => change !== false);
  return changed.length > 0 ? words.moreRulesChanged(changed) : words.moreRules;
}
