// Choosing a match's rules: a preset, and anything that should differ from it.

import { useState } from "preact/hooks";
import { HINTS, HintAdvice, Switch } from "../games/duel/options";
import type { Difficulty, Hints, Level } from "../generated/duel";
import { recall, remember } from "../net/storage";
import { Select } from "../ui/form";
import { Choice } from "../ui/parts";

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

const PRESETS: Record<Wish["preset"], { label: string; offered: number[]; digits: number; ai: Level }> = {
  easy: { label: "Easy", offered: [3, 4], digits: 4, ai: "random" },
  medium: { label: "Medium", offered: [5, 6, 7], digits: 6, ai: "consistent" },
  hard: { label: "Hard", offered: [8, 9, 10], digits: 8, ai: "strategic" },
  custom: { label: "Custom", offered: [3, 4, 5, 6, 7, 8, 9, 10], digits: 4, ai: "consistent" },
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
        label="Difficulty"
        options={Object.entries(PRESETS).map(([preset, { label }]) => [preset as Wish["preset"], label])}
        value={wish.preset}
        onChoose={(preset) => onChange({ preset, digits: PRESETS[preset].digits, ai: PRESETS[preset].ai })}
      />
      <Choice
        label="Digits"
        options={offered.map((digits) => [digits, `${digits} digits`])}
        value={wish.digits}
        onChoose={(digits) => onChange({ digits })}
      />
      <HintAdvice digits={wish.digits} hints={wish.hints}>
        <button type="button" class="button" onClick={() => onChange({ hints: "positions" })}>
          Use position hints
        </button>
      </HintAdvice>
      <details open={wish.preset === "custom"}>
        <summary>More rules{differences(wish)}</summary>
        <div class="stack">
          <Choice label="Hints" options={HINTS} value={wish.hints} onChoose={(hints) => onChange({ hints })} />
          <Switch label="Digits may repeat" on={wish.duplicates} onSwitch={(duplicates) => onChange({ duplicates })} />
          <Switch
            label="Equal turns: the second player gets a last guess"
            on={wish.equalTurns}
            onSwitch={(equalTurns) => onChange({ equalTurns })}
          />
          <div class="fields">
            <Select
              label="Guesses each"
              options={options([5, 10, 15, 20, 30, 50], String)}
              value={String(wish.maxGuesses)}
              onChoose={(text) => onChange({ maxGuesses: Number(text) })}
            />
            <Select
              label="Time each"
              options={options([0, 1, 3, 5, 10, 20, 60], (minutes) => (minutes ? `${minutes} min` : "By the digits"))}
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
function differences(wish: Wish): string {
  const changed = [
    wish.hints === "positions" && "position hints",
    !wish.duplicates && "no repeats",
    wish.equalTurns && "equal turns",
    wish.maxGuesses !== FIRST_WISH.maxGuesses && `${wish.maxGuesses} guesses`,
    wish.minutes > 0 && `${wish.minutes} min`,
  ].filter(Boolean);
  return changed.length > 0 ? `: ${changed.join(", ")}` : "";
}
