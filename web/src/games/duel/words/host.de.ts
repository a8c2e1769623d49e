import { count, figure, mixed } from "../../../text/format";
import type en from "./host.en";

export default {
  title: "Ziffernduell-Turnier",
  table: "Tabelle",
  finishing: "Laufende Partien enden mit dem jetzigen Stand. Eine ohne Versuch wird nicht gewertet.",
  stillPlaying: (matches) => `${count(matches, "Partie läuft", "Partien laufen")} noch`,
  roundOver: (round) => `${round} ist vorbei`,
  readyForNext: "Bereit für die nächste Runde",
  over: "Das Turnier ist vorbei",
  close: "Turnier abschließen",
  startRound: (round) => `Runde ${round} starten`,
  showResult: "Ergebnis zeigen",
  away: (names, more) => mixed`Nicht da: ${names}${more > 0 && ` und ${figure(more)} mehr`}`,
  noShowsLose: (players) =>
    players === 1
      ? "Aber 1 Person ist nicht da, hat nicht geraten und verliert."
      : `Aber ${figure(players)} Personen sind nicht da, haben nicht geraten und verlieren.`,
  endRound: "Diese Runde beenden",
  endRoundWarning: {
    swiss: "Laufende Partien enden unentschieden.",
    knockout: "Laufende Partien gewinnt, wer mehr Zeit übrig hat.",
  },

  settingsNote: "Änderungen gelten ab der nächsten Runde. Wer übrig bleibt, spielt gegen den Computer.",
  format: "Modus",
  swiss: "Schweizer System: alle bleiben dabei",
  knockout: "K.-o.-System",
  swissRounds: "Schweizer Runden",
  secondsEach: "Sekunden pro Person",
  breakSeconds: "Pause in Sekunden",
  equalTurns: "Gleich viele Züge",
  chat: "Chat, wenn der Server ihn erlaubt",

  pitch: "Wer knackt die Geheimzahl des Gegners zuerst?",
  champion: "Unser Champion!",
  champions: "Unsere Champions!",
  stillPlayingOf: (live, all) =>
    `${figure(live)} von ${count(all, "Partie", "Partien")} ${live === 1 ? "läuft" : "laufen"} noch`,
  boardKey: "Versuche · Zeit",
  startsIn: (round) => `Runde ${round} beginnt in`,
  resultIn: "Das Ergebnis kommt in",
  liveMatches: "Laufende Partien",
  roundsPlayed: "Gespielte Runden",
  getReady: "Gleich beginnt Runde",
  stillIn: (players) => `Noch ${figure(players)} dabei`,
  noWinner: "Niemand hat eine Partie gewonnen",
  howToWin: "So gewinnst du",
} satisfies typeof en;
