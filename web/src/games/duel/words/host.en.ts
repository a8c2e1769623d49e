import { count, figure, mixed, type Piece } from "../../../text/format";

export default {
  title: "Digit Duel tournament",
  table: "Table",
  finishing: "Matches that are still going end as they stand. One with no guess in it is void.",
  stillPlaying: (matches: number) => `${count(matches, "match", "matches")} still playing`,
  roundOver: (round: string) => `${round} is over`,
  readyForNext: "Ready for the next round",
  over: "The tournament is over",
  close: "Close the tournament",
  startRound: (round: number) => `Start round ${round}`,
  showResult: "Show the result",
  away: (names: Piece, more: number) => mixed`Away: ${names}${more > 0 && ` and ${figure(more)} more`}`,
  noShowsLose: (players: number) =>
    players === 1
      ? "But 1 player is away and has made no guess, and loses."
      : `But ${figure(players)} players are away and have made no guess, and lose.`,
  endRound: "End this round",
  endRoundWarning: {
    swiss: "Matches that are still going end as draws.",
    knockout: "Matches that are still going go to whoever has more time left.",
  },

  settingsNote: "Changes apply from the next round. The odd one out plays the computer.",
  format: "Format",
  swiss: "Swiss: everyone plays on",
  knockout: "Knockout",
  swissRounds: "Swiss rounds",
  secondsEach: "Seconds each",
  breakSeconds: "Seconds of break",
  equalTurns: "Equal turns",
  chat: "Chat, if the server allows it",

  pitch: "Crack your opponent’s secret number first.",
  champion: "Our champion!",
  champions: "Our champions!",
  stillPlayingOf: (live: number, all: number) => `${figure(live)} of ${count(all, "match", "matches")} still playing`,
  boardKey: "guesses · time",
  /** These five stand above a large figure. */
  startsIn: (round: number) => `Round ${round} starts in`,
  resultIn: "The result comes in",
  liveMatches: "Matches still playing",
  roundsPlayed: "Rounds played",
  getReady: "Get ready for round",
  stillIn: (players: number) => `${figure(players)} still in`,
  noWinner: "Nobody won a match",
  howToWin: "How to win",
};
