import type { Settings } from "../../../generated/points";
import { count } from "../../../text/format";

export default {
  title: "Points game",
  lostWithBots: "Scores that they made up in points games go.",
  scores: "Scores",
  nobody: "Add teams, or let players join, and they appear here.",
  guide: (least: string, most: string, lowestWins: boolean) =>
    `From ${least} to ${most}, and the ${lowestWins ? "lowest" : "highest"} wins. Scores save by themselves, and Enter moves on. Blank is no score.`,
  placed: (place: number, points: number) => `#${place} · ${count(points, "point")}`,
  notNumber: "That is not a number.",
  theScore: "The score",

  minScore: "Lowest score",
  maxScore: "Highest score",
  whoWins: "Who wins",
  highestWins: "Highest wins",
  lowestWins: "Lowest wins",
  settingsNote: "Scores that are already in stay as they are.",
  hint: "Anything played away from the phones, such as a quiz round. Someone types in the scores.",
  lowestAddsLeast: "The lowest score wins this game, but would add the least to the scoreboard.",

  scoreChanged: (from: string, to: string) => `score ${from} → ${to}`,
  noScore: "none",
  settingNames: { minScore: "lowest score", maxScore: "highest score", lowestWins: "lowest wins" } satisfies Record<
    keyof Settings,
    string
  >,
  figures: { scored: "Scores", highestScore: "Highest", meanScore: "Average" },
};
