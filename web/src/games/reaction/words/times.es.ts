import type en from "./times.en";

export default {
  noTimes: "Aún no hay tiempos",
  noTimesNote: "Tras cada ronda, mira quién va mejorando.",
  byRound: "Tiempos por ronda",
  milliseconds: "Milisegundos en la ronda",
  miss: {
    false_start: "pronto",
    timed_out: "tarde",
  },
} satisfies typeof en;
