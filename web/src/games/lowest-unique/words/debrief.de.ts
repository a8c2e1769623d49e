import { count, mixed } from "../../../text/format";
import type en from "./debrief.en";

export default {
  nothingYet: "Noch nichts auszuwerten",
  working: "Wird berechnet…",
  promise: "Nach einer Runde siehst du, wie der Raum im Vergleich zur Spieltheorie wählt.",

  againstTheory: "Der Raum und die Spieltheorie",
  roomPicks: "So wählt der Raum",
  perfectPlay: (players) => `Perfektes Spiel bei ${count(players, "Spieler", "Spielern")}`,
  bar: (numbers, share, theory) => `${numbers}: ${share}, Theorie ${theory}`,
  gaps: (crowded, share, theory, neglected) =>
    mixed`Überlaufen: ${crowded}, zu ${share} gewählt statt zu ${theory} laut Theorie. Am meisten übersehen: ${neglected}.`,
  equilibrium: "Bei perfektem Spiel, dem Poisson-Nash-Gleichgewicht, hat jede Zahl dieselbe Gewinnchance.",

  byRound: "Runde für Runde",
  middleHalf: "Mittlere Hälfte der Zahlen",
  median: "Median",
  winner: "Gewinnzahl",
  inTheory: "Laut Theorie",
  trend: (round, middle, winner) =>
    `Runde ${round}: Median ${middle}, ${winner === null ? "keine Gewinnzahl" : `Gewinnzahl ${winner}`}`,

  wouldHaveWon: "Was gewonnen hätte",
  outOf: (times, rounds) => `${times} von ${rounds}`,
  bestNote: "Runden, in denen die Zahl gewann oder frei war und gewonnen hätte.",
  noneFree: "Bisher blieb keine Zahl unter der Gewinnzahl frei.",
  freeIn: (round, numbers) => `Frei in Runde ${round}: ${numbers}.`,

  yourPicks: "Deine Zahlen",
  round: (round) => `Runde ${round}`,
  nearMiss: "Knapp daneben",
  youWon: "Gewonnen!",
  beaten: (lower) => `Einmalig, aber ${count(lower, "kleinere Zahl war", "kleinere Zahlen waren")} es auch.`,
  sharedWith: (others) => `Mit ${count(others, "weiteren Person", "weiteren Personen")} geteilt.`,
  instead: (number) => `Mit der ${number} hättest du gewonnen.`,
  alone: "Allein hättest du gewonnen.",
} satisfies typeof en;
