import { count, figure, mixed } from "../../../text/format";
import type en from "./host.en";

export default {
  title: "Torneo de Duelo de cifras",
  table: "Tabla",
  finishing: "Las partidas en curso terminan tal como están. Las que no tienen ningún intento se anulan.",
  stillPlaying: (matches) => `${count(matches, "partida")} en curso`,
  roundOver: (round) => `${round}: terminada`,
  readyForNext: "Todo listo para la siguiente ronda",
  over: "El torneo ha terminado",
  close: "Cerrar el torneo",
  startRound: (round) => `Empezar la ronda ${round}`,
  showResult: "Mostrar el resultado",
  away: (names, more) => mixed`Sin conexión: ${names}${more > 0 && ` y ${figure(more)} más`}`,
  noShowsLose: (players) =>
    players === 1
      ? "Pero pierde 1 persona que no está y no ha hecho ningún intento."
      : `Pero pierden ${figure(players)} personas que no están y no han hecho ningún intento.`,
  endRound: "Terminar esta ronda",
  endRoundWarning: {
    swiss: "Las partidas en curso terminan en empate.",
    knockout: "Las partidas en curso las gana quien tenga más tiempo.",
  },

  settingsNote: "Los cambios valen desde la siguiente ronda. Quien quede sin pareja juega contra el ordenador.",
  format: "Formato",
  swiss: "Suizo: nadie queda fuera",
  knockout: "Eliminatoria",
  swissRounds: "Rondas del suizo",
  secondsEach: "Segundos por jugador",
  breakSeconds: "Segundos de descanso",
  equalTurns: "Mismos turnos",
  chat: "Chat, si el servidor lo permite",

  pitch: "Descifra el número secreto de tu rival antes de que descifre el tuyo.",
  champion: "¡Tenemos campeón!",
  champions: "¡Tenemos campeones!",
  stillPlayingOf: (live, all) => `${figure(live)} de ${count(all, "partida")} en curso`,
  boardKey: "intentos · tiempo",
  startsIn: (round) => `La ronda ${round} empieza en`,
  resultIn: "El resultado llega en",
  liveMatches: "Partidas en curso",
  roundsPlayed: "Rondas jugadas",
  getReady: "Prepárate para la ronda",
  stillIn: (players) => `${players === 1 ? "Queda" : "Quedan"} ${figure(players)}`,
  noWinner: "Nadie ha ganado una partida",
  howToWin: "Cómo ganar",
} satisfies typeof en;
