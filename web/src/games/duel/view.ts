// Gives a tournament's parts of a view their types, and reads a match's clocks.

import type { Clocks } from "../../generated/duel";
import type { Live, Personal, Shared } from "../../generated/tournament";
import { serverTime } from "../../net/clock";
import type { GameProps } from "../parts";
import { words } from "./words/tabs";

export function shared({ view }: GameProps): Shared {
  return view.game as Shared;
}

/** For a host or a projector it is empty. */
export function personal({ view }: GameProps): Personal {
  return (view.me.game as Personal | null) ?? { match: null, row: null, out: false };
}

export function live({ view }: GameProps): Live {
  return (view.live?.game as Live | null | undefined) ?? { boards: [], away: [], noShows: 0 };
}

/** Its last round has been played, or the host has finished it. */
export function isOver(props: GameProps): boolean {
  return shared(props).phase === "done" || props.game.status === "past";
}

/** The game's time, which stands still in a pause. */
export function now({ pausedAt }: { pausedAt: number | null }): number {
  return pausedAt ?? serverTime.value;
}

export function timeLeft({ banks, running, heldAt }: Clocks, side: number, time: number): number {
  const spent = running?.[0] === side ? Math.max(0, (heldAt ?? time) - running[1]) : 0;
  return Math.max(0, (banks[side] ?? 0) - spent);
}

export function roundName({ round, rounds, format, isFinal }: Shared): string {
  if (format === "swiss") return words.roundOf(round, Math.max(round, rounds ?? 0));
  return isFinal ? words.theFinal : words.round(round);
}
