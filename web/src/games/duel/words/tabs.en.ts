export default {
  match: "Match",
  table: "Table",
  renaming: "If you are in a match, changing your name forfeits it.",

  startingSoon: "Starting soon",
  tournament: "Tournament",
  finished: "Finished",
  paused: "Paused",
  playing: "Duel!",
  break: "Break",
  round: (round: number) => `Round ${round}`,
  roundOf: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  theFinal: "The final",
};
