import { count, figure } from "../../../text/format";

export default {
  title: "Digit Duel tournament",
  table: "Table",
  finishing: "Matches that are still going end as they stand.",
  stillPlaying: (matches: number) => `${count(matches, "match", "matches")} still playing`,
  roundOver: (round: string) => `${round} is over`,
  readyForNext: "Ready for the next round",
  over: "The tournament is over",
  close: "Close the tournament",
  startRound: (round: number) => `Start round ${round}`,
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
  /** These four stand above a large figure. */
  startsIn: (round: number) => `Round ${round} starts in`,
  liveMatches: "Matches still playing",
  roundsPlayed: "Rounds played",
  getReady: "Get ready for round",
  stillIn: (players: number) => `${figure(players)} still in`,
  howToWin: "How to win",
};
