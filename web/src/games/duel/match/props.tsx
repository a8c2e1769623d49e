import type { MatchView } from "../../../generated/duel";
import type { RoomLink } from "../../../net/room-link";
import { PlayerName } from "../player-name";

export interface MatchProps {
  link: RoomLink;
  match: MatchView;
  /** Set while the host has paused a tournament. */
  pausedAt: number | null;
}

export const nameOf = (match: MatchView, side: number) => <PlayerName name={match.names[side]} />;

export const opponent = (match: MatchView) => nameOf(match, 1 - match.me);

export const guessesBy = (match: Pick<MatchView, "guesses">, side: number) =>
  match.guesses.filter((guess) => guess.side === side);

export const isMyTurn = (match: MatchView): boolean => match.clocks.running?.[0] === match.me;
