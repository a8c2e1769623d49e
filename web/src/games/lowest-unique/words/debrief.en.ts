import { count, mixed, type Piece } from "../../../text/format";

export default {
  nothingYet: "Nothing to debrief yet",
  working: "Working it out…",
  promise: "After a round, see how the room’s picks compare with game theory.",

  againstTheory: "The room against game theory",
  roomPicks: "The room’s picks",
  perfectPlay: (players: number) => `Perfect play for ${count(players, "player")}`,
  bar: (numbers: string, share: string, theory: string) => `${numbers}: ${share}, theory ${theory}`,
  gaps: (crowded: Piece, share: string, theory: string, neglected: Piece) =>
    mixed`Too crowded: ${crowded}, with ${share} of picks where theory says ${theory}. Most neglected: ${neglected}.`,
  equilibrium: "In perfect play, the Poisson-Nash equilibrium, every number has the same chance of winning.",

  byRound: "Round by round",
  middleHalf: "Middle half of picks",
  median: "Median",
  winner: "Winner",
  inTheory: "In theory",
  trend: (round: number, middle: number, winner: number | null) =>
    `Round ${round}: middle pick ${middle}, winner ${winner ?? "none"}`,

  wouldHaveWon: "What would have won",
  outOf: (times: number, rounds: number) => `${times} of ${rounds}`,
  bestNote: "Rounds in which each one won, or was free and would have.",
  noneFree: "So far, no number below the winner has been left free.",
  freeIn: (round: number, numbers: string) => `Free in round ${round}: ${numbers}.`,

  yourPicks: "Your picks",
  round: (round: number) => `Round ${round}`,
  nearMiss: "Near miss",
  youWon: "You won!",
  beaten: (lower: number) => `Unique, but ${count(lower, "lower number was", "lower numbers were")} too.`,
  sharedWith: (others: number) => `Shared with ${count(others, "other")}.`,
  instead: (number: number) => `Picking ${number} would have won.`,
  alone: "Alone, you would have won.",
};
