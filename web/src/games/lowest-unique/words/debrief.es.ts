import { count, mixed } from "../../../text/format";
import type en from "./debrief.en";

export default {
  nothingYet: "Aún no hay nada que analizar",
  working: "Calculando…",
  promise: "Tras una ronda, compara las elecciones de la sala con la teoría de juegos.",

  againstTheory: "La sala frente a la teoría de juegos",
  roomPicks: "Elecciones de la sala",
  perfectPlay: (players) => `Juego perfecto con ${count(players, "jugador", "jugadores")}`,
  bar: (numbers, share, theory) => `${numbers}: ${share}, teoría ${theory}`,
  gaps: (crowded, share, theory, neglected) =>
    mixed`Demasiado elegido: ${crowded}, con el ${share} de las elecciones frente al ${theory} teórico. El más olvidado: ${neglected}.`,
  equilibrium:
    "En el juego perfecto, el equilibrio de Poisson-Nash, todos los números tienen la misma probabilidad de ganar.",

  byRound: "Ronda a ronda",
  middleHalf: "Mitad central de las elecciones",
  median: "Mediana",
  winner: "Ganador",
  inTheory: "En teoría",
  trend: (round, middle, winner) =>
    `Ronda ${round}: mediana ${middle}, ${winner === null ? "sin ganador" : `ganador ${winner}`}`,

  wouldHaveWon: "Qué habría ganado",
  outOf: (times, rounds) => `${times} de ${rounds}`,
  bestNote: "Rondas en las que cada uno ganó, o estaba libre y habría ganado.",
  noneFree: "Hasta ahora no ha quedado libre ningún número por debajo del ganador.",
  freeIn: (round, numbers) => `${/,/.test(numbers) ? "Libres" : "Libre"} en la ronda ${round}: ${numbers}.`,

  yourPicks: "Tus elecciones",
  round: (round) => `Ronda ${round}`,
  nearMiss: "Por poco",
  youWon: "¡Ganaste!",
  beaten: (lower) =>
    `Único, pero también lo ${lower === 1 ? "fue" : "fueron"} ${count(lower, "número más bajo", "números más bajos")}.`,
  sharedWith: (others) => `Coincidiste con ${count(others, "persona")} más.`,
  instead: (number) => `Con el ${number} habrías ganado.`,
  alone: "De no coincidir, habrías ganado.",
} satisfies typeof en;
