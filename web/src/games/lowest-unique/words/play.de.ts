import { count, mixed } from "../../../text/format";
import type en from "./play.en";

export default {
  pickTab: "Wählen",
  resultsTab: "Ergebnis",
  leaderboardTab: "Rangliste",
  historyTab: "Verlauf",

  round: (round) => `Runde ${round}`,
  paused: "Pausiert",
  pickNow: "Jetzt wählen",
  reveal: "Auflösung",
  gameOver: "Spiel vorbei",
  startingSoon: "Gleich geht’s los",
  sayPaused: "Das Spiel ist pausiert.",
  sayOver: "Das Spiel ist vorbei.",
  sayOpen: (round) => `Runde ${round} läuft.`,
  sayClosed: "Die Wahl ist beendet. Jetzt kommt die Auflösung.",
  sayNobody: "Diese Runde gewinnt niemand.",
  sayWinner: (name, number, points) =>
    mixed`${name} gewinnt mit der ${number} und holt ${count(points, "Punkt", "Punkte")}.`,

  finished: "Das war’s!",
  seeLeaderboard: "Sieh in der Rangliste nach, wo du gelandet bist.",
  youAreIn: "Du bist dabei!",
  goal: "kleinste Zahl, die sonst niemand wählt",
  rule: (goal) => mixed`Wähle die ${goal}. Wählt noch jemand deine Zahl, seid ihr beide raus.`,
  hostWillStart: "Die Spielleitung startet das Spiel.",
  lowerIsMore: "Kleinere Zahlen bringen mehr",
  winWith: "Sieg mit",
  points: "Punkte",
  wasVoid: (round, picks, needed) =>
    `Runde ${round} war ungültig: ${count(picks, "Zahl", "Zahlen")} gewählt, ${needed} nötig.`,

  goLow: "Wähle klein. Bleib allein.",
  hostPaused: "Die Spielleitung hat das Spiel pausiert",
  waitForNext: "Runde läuft – warte auf die nächste",
  pitch: "Die kleinste Zahl, die sonst niemand wählt, gewinnt.",
  numbersUpTo: (most) => `Zahlen von 1 bis ${most}`,
  numberUpTo: (most) => `Eine Zahl von 1 bis ${most}`,
  tooHigh: (most) => `Zu hoch: höchstens ${most}`,
  deleteDigit: "Eine Ziffer löschen",
  sendPick: "Wählen",

  stillStands: (number) => `Deine ${number} gilt weiter.`,
  didNotCount: (number) => `${number} zählt nicht`,
  missedRound: (round) => `Zu spät für Runde ${round}. Wähle für diese.`,
  sending: (number) => `Sende ${number}…`,
  notSaved: "Noch nicht gespeichert",
  yourPick: (number) => `Deine Wahl: ${number}`,
  confirmed: "Bestätigt",
  lockedIn: "Steht fest",
  noPick: "Diesmal nicht gewählt",
  inRound: (round) => `In Runde ${round} bist du dabei`,
  noPickYet: "Noch nicht gewählt",
  chooseUpTo: (most) => `Wähle von 1 bis ${most}`,
  renamingDrops: (number) => `Deine ${number} zählt dann nicht, und du musst neu wählen.`,
} satisfies typeof en;
