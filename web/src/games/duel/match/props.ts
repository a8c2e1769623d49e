import type { MatchView } from "../../../generated/duel";
import type { RoomLink } from "../../../net/room-link";

export interface MatchProps {
  link: RoomLink;
  match: MatchView;
  /** Set while the host has paused a tournament. */
  pausedAt: number | null;
}

export const opponent = (match: MatchView): string => match.names[1 - match.me] ?? "";

export const guessesBy = (match: Pick<MatchView, "guesses">, side: number) =>
  match.guesses.filter((guess) => guess.side === side);

export const isMyTurn = (match: MatchView): boolean => match.clocks.running?.[0] === match.me;
