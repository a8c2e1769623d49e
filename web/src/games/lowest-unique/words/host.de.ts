import { count, mixed } from "../../../text/format";
import type en from "./host.en";

export default {
  title: "Kleinste einmalige Zahl",
  revealing: (round) => `Runde ${round} wird aufgelöst`,
  havePicked: (picked, playing) => mixed`${picked} von ${playing} haben gewählt`,
  needsPicks: (needed) =>
    `Eine Runde zählt erst, wenn ${count(needed, "Spieler wählt", "Spieler wählen")}. Senken kannst du das unter „Einstellungen“.`,
  nextRound: "Nächste Runde",
  revealNow: "Jetzt auflösen",
  skipRound: "Runde überspringen",
  results: "Ergebnisse",
  leaderboard: "Rangliste",
  history: "Verlauf",
  debrief: "Auswertung",
  finishing: "Eine noch offene Runde zählt dann nicht.",

  maxNumber: "Höchste Zahl",
  secondsToPick: "Sekunden zum Wählen",
  secondsToReveal: "Sekunden zum Auflösen",
  fewestPicks: "Mindestzahl Spieler",
  streakBonus: "Serienbonus",
  replayShare: "Aufdecken, % der Auflösung",
  scoring: "Strategiepunkte für einen Sieg mit 1, 2, 3, 4…",
  byTable: "Punkte 10, 9, 7, 6…",
  byFormula: "Punkte 10, 7, 6, 5…",
  range: "Zahlenbereich",
  tooNarrow: (players, top) =>
    `Bei ${count(players, "Spieler", "Spielern")} bleiben viele Runden ohne einmalige Zahl. Versuch es mit 1–${top}.`,
  settingsNote:
    "Änderungen gelten ab der nächsten Runde. Wählen weniger als die Mindestzahl, ist die Runde ungültig. Eine kleinere Mindestzahl gilt sofort. Der Serienbonus gibt Extrapunkte für jeden vorherigen Sieg in Folge.",

  paused: "Pausiert",
  pickUpTo: (most) => `Wähle von 1 bis ${most}`,
  leaders: "An der Spitze",
  howToWin: "So gewinnst du",
  howPick: "Wähle heimlich eine Zahl.",
  howOut: "Doppelte Zahlen sind raus.",
  howWin: "Die kleinste übrige gewinnt.",
  lastWinner: (round, who, number) => mixed`Runde ${round}: ${who} gewann mit der ${number}`,
  pitch: "Die kleinste Zahl, die sonst niemand wählt, gewinnt.",

  sheetsHint: "Ein Spiel „Kleinste einmalige Zahl“ lässt sich Runde für Runde in einer Tabelle festhalten.",
  settingNames: {
    maxNumber: "höchste Zahl",
    guessingDurationSeconds: "Sekunden zum Wählen",
    revealDurationSeconds: "Sekunden zum Auflösen",
    minPlayersForValidRound: "Mindestzahl Spieler",
    replayDurationRatio: "Anteil des Aufdeckens",
    strategyScoring: "Strategiepunkte",
    streakBonus: "Serienbonus",
  },
  settingValues: { table: "Tabelle", formula: "Formel" },
  figures: {
    rounds: "Runden",
    picksPerRound: "Zahlen pro Runde",
    meanPick: "Mittlere Zahl",
    shareOfOnes: "1 gewählt",
    likeTheory: "Nähe zur Theorie",
    meanWinner: "Mittlere Gewinnzahl",
    shareWithNoWinner: "Ohne Gewinner",
  },
} satisfies typeof en;
