// A pick that has been tapped but not yet confirmed. Only the server's view ever confirms a pick.

import { signal } from "@preact/signals";
import { serverTime } from "../../net/clock";
import type { View } from "../../net/room-link";
import type { GameProps } from "../parts";
import { personal, shared } from "./view";
import { words } from "./words/play";

export interface PendingPick {
  /** The game, the seat and whether it was a rehearsal. The pick is dropped if any of them changes. */
  context: string;
  round: number;
  number: number;
  /** Why the server refused it. */
  refused?: string;
}

const tapped = signal<PendingPick | undefined>(undefined);

let lastTap = 0;

const contextOf = (view: View | undefined) => `${view?.room.game?.id} ${view?.me.seat?.id} ${view?.room.rehearsing}`;

/** Keeps trying through a drop, until the server answers or the player taps another number. */
export async function pick(props: GameProps, number: number): Promise<void> {
  const tap: PendingPick = { context: contextOf(props.view), round: shared(props).round.number, number };
  tapped.value = tap;
  // Taps are numbered by the server's time, so that they stay in order across a reload.
  const order = Math.max(Math.floor(serverTime.peek()), lastTap + 1, (personal(props)?.tap ?? 0) + 1);
  lastTap = order;
  const wanted = () => tapped.value === tap && contextOf(props.link.view.peek()) === tap.context;
  while (wanted()) {
    const reply = await props.link.send(
      "pick",
      { gameId: props.game.id, round: tap.round, number, tap: order },
      wanted,
    );
    if (!wanted()) break;
    if (reply.ok || props.link.outside.value) tapped.value = undefined;
    else if (reply.code === "rate_limited") await new Promise((resolve) => setTimeout(resolve, 500));
    else if (reply.code !== "unavailable") tapped.value = { ...tap, refused: reply.message };
  }
  if (tapped.value === tap) tapped.value = undefined;
}

/** The open round's pick that the server has stored, and any later tap that it has not. */
export function picks(props: GameProps): { confirmed?: number; tap?: PendingPick } {
  const { round } = shared(props);
  const stored = personal(props)?.pick;
  const confirmed = stored?.round === round.number ? stored.number : undefined;
  const tap = tapped.value;
  if (tap?.context !== contextOf(props.view)) return { confirmed };
  // A pick that was stored just before its answer was lost is refused when it is sent again too late.
  const counted = [stored, personal(props)?.lastPick].some(
    (pick) => pick?.round === tap.round && pick.number === tap.number,
  );
  if (tap.refused && counted) return { confirmed };
  if (tap.round === round.number) return { confirmed, tap };
  const missed = tap.refused && tap.round === round.number - 1 && round.phase === "guessing" && confirmed === undefined;
  return missed ? { tap: { ...tap, refused: words.missedRound(tap.round) } } : { confirmed };
}
