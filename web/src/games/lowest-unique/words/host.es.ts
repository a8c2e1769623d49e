import { count, mixed } from "../../../text/format";
import type en from "./host.en";

export default {
  title: "Número único más bajo",
  revealing: (round) => `Revelando la ronda ${round}`,
  havePicked: (picked, playing) => mixed`${picked} de ${playing} han elegido`,
  needsPicks: (needed) =>
    `Una ronda necesita ${count(needed, "elección", "elecciones")} para contar. Puedes bajar ese mínimo en «Ajustes».`,
  nextRound: "Siguiente ronda",
  revealNow: "Revelar ya",
  skipRound: "Saltar esta ronda",
  results: "Resultados",
  leaderboard: "Clasificación",
  history: "Historial",
  debrief: "Análisis",
  finishing: "Si hay una ronda abierta, no contará.",

  maxNumber: "Número más alto",
  secondsToPick: "Segundos para elegir",
  secondsToReveal: "Segundos para revelar",
  fewestPicks: "Mínimo de elecciones",
  streakBonus: "Bonificación por racha",
  replayShare: "Repetición, % de la revelación",
  scoring: "Puntos de estrategia por ganar con 1, 2, 3, 4…",
  byTable: "Puntos 10, 9, 7, 6…",
  byFormula: "Puntos 10, 7, 6, 5…",
  range: "Rango",
  tooNarrow: (players, top) =>
    `Con ${count(players, "jugador", "jugadores")}, muchas rondas no tendrán ningún número único. Prueba con 1–${top}.`,
  settingsNote:
    "Los cambios se aplican desde la siguiente ronda. La ronda que no llega al mínimo de elecciones se anula; si bajas ese mínimo, se aplica al momento. La bonificación por racha da puntos extra por cada victoria seguida anterior.",

  paused: "En pausa",
  pickUpTo: (most) => `Elige del 1 al ${most}`,
  leaders: "En cabeza",
  howToWin: "Cómo ganar",
  howPick: "Elige un número en secreto.",
  howOut: "Los repetidos quedan fuera.",
  howWin: "Gana el más bajo que quede.",
  lastWinner: (round, who, number) => mixed`Ronda ${round}: ${who} ganó con el ${number}`,
  pitch: "Gana el número más bajo que nadie más elija.",

  sheetsHint: "Un juego de Número único más bajo se puede guardar en una hoja, ronda a ronda.",
  settingNames: {
    maxNumber: "número más alto",
    guessingDurationSeconds: "segundos para elegir",
    revealDurationSeconds: "segundos para revelar",
    minPlayersForValidRound: "mínimo de elecciones",
    replayDurationRatio: "proporción de la repetición",
    strategyScoring: "puntos de estrategia",
    streakBonus: "bonificación por racha",
  },
  settingValues: { table: "tabla", formula: "fórmula" },
  figures: {
    rounds: "Rondas",
    picksPerRound: "Elecciones por ronda",
    meanPick: "Elección media",
    shareOfOnes: "Eligieron el 1",
    likeTheory: "Ajuste a la teoría",
    meanWinner: "Número ganador medio",
    shareWithNoWinner: "Sin ganador",
  },
} satisfies typeof en;
