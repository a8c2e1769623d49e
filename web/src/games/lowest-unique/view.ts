// Gives this game's parts of a view their types, and works out how far the round has come.

import type { Live, Personal, Shared } from "../../generated/lowest-unique";
import { serverTime } from "../../net/clock";
import type { GameProps } from "../parts";

export function shared({ view }: GameProps): Shared {
  return view.game as Shared;
}

/** Null for a host or a projector. */
export function personal({ view }: GameProps): Personal | null {
  return view.me.game as Personal | null;
}

export function live({ view }: GameProps): Live {
  return (view.live?.game as Live | null | undefined) ?? { picked: 0, playing: 0 };
}

/** The game's time, which stands still in a pause. */
export function now({ game }: GameProps): number {
  return game.pausedAt ?? serverTime.value;
}

/** How much of the replay has been shown, from 0 to 1. It is 1 whenever none is under way. */
export function replayed(props: GameProps): number {
  const { startsAt, replayEndsAt } = shared(props).round;
  if (startsAt === null || replayEndsAt === null || replayEndsAt <= startsAt) return 1;
  return Math.max(0, Math.min(1, (now(props) - startsAt) / (replayEndsAt - startsAt)));
}
