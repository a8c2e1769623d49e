import { count } from "../../../text/format";
import type en from "./host.en";

export default {
  title: "Juego de puntos",
  lostWithBots: "Se borran las puntuaciones que inventaron en los juegos de puntos.",
  scores: "Puntuaciones",
  nobody: "Añade equipos o deja que entren jugadores, y aparecerán aquí.",
  guide: (least, most, lowestWins) =>
    `De ${least} a ${most}, y gana la más ${lowestWins ? "baja" : "alta"}. Se guardan solas, e Intro pasa a la siguiente. En blanco, no puntúa.`,
  placed: (place, points) => `${place}.º · ${count(points, "punto")}`,
  notNumber: "Eso no es un número.",
  theScore: "La puntuación",

  minScore: "Puntuación mínima",
  maxScore: "Puntuación máxima",
  whoWins: "Quién gana",
  highestWins: "Gana la más alta",
  lowestWins: "Gana la más baja",
  settingsNote: "Las puntuaciones ya anotadas no cambian.",
  hint: "Cualquier cosa que se juegue sin móviles, como una ronda de preguntas. Alguien anota los puntos.",
  lowestAddsLeast: "En este juego gana la puntuación más baja, pero es la que menos sumaría al marcador.",

  scoreChanged: (from, to) => `puntuación ${from} → ${to}`,
  noScore: "ninguna",
  settingNames: { minScore: "puntuación mínima", maxScore: "puntuación máxima", lowestWins: "gana la más baja" },
  figures: { scored: "Puntuaciones", highestScore: "Máxima", meanScore: "Media" },
} satisfies typeof en;
