import type { Settings } from "../../../generated/lowest-unique";
import { count, mixed, type Piece } from "../../../text/format";

export default {
  title: "Lowest Unique Number",
  revealing: (round: number) => `Revealing round ${round}`,
  havePicked: (picked: Piece, playing: Piece) => mixed`${picked} of ${playing} have picked`,
  needsPicks: (needed: number) => `A round needs ${needed} picks to count. You can lower that in Settings.`,
  nextRound: "Next round",
  revealNow: "Reveal now",
  skipRound: "Skip this round",
  results: "Results",
  leaderboard: "Leaderboard",
  history: "History",
  debrief: "Debrief",
  finishing: "A round that is still open will not count.",

  maxNumber: "Highest number",
  secondsToPick: "Seconds to pick",
  secondsToReveal: "Seconds to reveal",
  fewestPicks: "Fewest picks",
  streakBonus: "Streak bonus",
  replayShare: "Replay, % of reveal",
  scoring: "Strategy points for winning with 1, 2, 3, 4…",
  byTable: "Points 10, 9, 7, 6…",
  byFormula: "Points 10, 7, 6, 5…",
  range: "Range",
  tooNarrow: (players: number, top: number) =>
    `With ${count(players, "player")}, many rounds will have no unique number. Try 1–${top}.`,
  settingsNote:
    "Changes apply from the next round. A round with fewer than the fewest picks is void, and lowering that applies at once. The streak bonus is extra points for each earlier win in a row.",

  paused: "Paused",
  pickUpTo: (most: number) => `Pick from 1 to ${most}`,
  leaders: "Leaders",
  howToWin: "How to win",
  howPick: "Pick a number in secret.",
  howOut: "Numbers picked twice are out.",
  howWin: "The lowest one left wins.",
  lastWinner: (round: number, who: Piece, number: Piece) => mixed`Round ${round}: ${who} won with ${number}`,
  pitch: "The lowest number that nobody else picks wins.",

  sheetsHint: "A game of Lowest Unique Number can be kept in a sheet, round by round.",
  settingNames: {
    maxNumber: "highest number",
    guessingDurationSeconds: "seconds to pick",
    revealDurationSeconds: "seconds to reveal",
    minPlayersForValidRound: "fewest picks",
    replayDurationRatio: "replay’s share of the reveal",
    strategyScoring: "strategy points",
    streakBonus: "streak bonus",
  } satisfies Record<keyof Settings, string>,
  settingValues: { table: "table", formula: "formula" },
  figures: {
    rounds: "Rounds",
    picksPerRound: "Picks a round",
    meanPick: "Average pick",
    shareOfOnes: "Picked 1",
    likeTheory: "Match with theory",
    meanWinner: "Average winner",
    shareWithNoWinner: "No winner",
  },
};
