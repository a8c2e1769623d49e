export default {
  title: "Points game",
  scores: "Scores",
  nobody: "Add teams, or let players join, and they appear here.",
  guide: (least: string, most: string, lowestWins: boolean) =>
    `From ${least} to ${most}, and the ${lowestWins ? "lowest" : "highest"} wins. Enter saves and moves on. Blank is no score.`,
  saving: "Saving…",
  notSaved: "Not saved",
  placed: (place: number, points: string) => `#${place} · ${points} pts`,
  notNumber: "That is not a number.",
  theScore: "The score",
  scoreField: "The score",

  minScore: "Lowest score",
  maxScore: "Highest score",
  whoWins: "Who wins",
  highestWins: "Highest wins",
  lowestWins: "Lowest wins",
  settingsNote: "Scores that are already in stay as they are.",
};
