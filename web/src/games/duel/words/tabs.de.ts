import type en from "./tabs.en";

export default {
  match: "Partie",
  table: "Tabelle",
  renaming: "Wenn du während einer Partie deinen Namen änderst, verlierst du sie.",

  startingSoon: "Gleich geht’s los",
  tournament: "Turnier",
  finished: "Beendet",
  paused: "Pausiert",
  playing: "Duell!",
  break: "Pause",
  round: (round) => `Runde ${round}`,
  roundOf: (round, rounds) => `Runde ${round} von ${rounds}`,
  theFinal: "Das Finale",
} satisfies typeof en;
