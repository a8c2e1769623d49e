// Gives this game's parts of a view their types.

import type { OpenView, Personal, Shared } from "../../generated/reaction";
import { serverTime } from "../../net/clock";
import { figure } from "../../text/format";
import type { GameProps } from "../parts";
import { words } from "./words/play";

export function shared({ view }: GameProps): Shared {
  return view.game as Shared;
}

/** Null for whoever is not playing. */
export function personal({ view }: GameProps): Personal | null {
  return view.me.game as Personal | null;
}

/** Whole seconds of the countdown that are left. It is 0 from the hold on. */
export function countdown(open: OpenView): number {
  return Math.max(0, Math.ceil((open.startsAt - serverTime.value) / 1000));
}

/** To the millisecond, since 160 and 240 both read "0.2". */
export function seconds(ms: number): string {
  return words.seconds(figure(ms / 1000, { minimumFractionDigits: 3, maximumFractionDigits: 3 }));
}

export function roundName({ open, played, rules }: Shared): string {
  if (open?.practice) return words.practice;
  return rules.rounds === 1
    ? words.oneRound
    : words.roundOf(Math.min(rules.rounds, played + (open || played === 0 ? 1 : 0)), rules.rounds);
}
