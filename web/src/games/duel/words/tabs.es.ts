import type en from "./tabs.en";

export default {
  match: "Partida",
  table: "Tabla",
  renaming: "Si estás en una partida, la pierdes al cambiar de nombre.",

  startingSoon: "Empieza pronto",
  tournament: "Torneo",
  finished: "Terminado",
  paused: "En pausa",
  playing: "¡Duelo!",
  break: "Descanso",
  round: (round) => `Ronda ${round}`,
  roundOf: (round, rounds) => `Ronda ${round} de ${rounds}`,
  theFinal: "La final",
} satisfies typeof en;
