import type { DuelSentence } from "../../../generated/sentences";

export default {
  "A tournament takes at most {max} players, and {present} are here.":
    "Un torneo admite como máximo {max} jugadores, y hay {present}.",
  "Chat is turned off for this match.": "El chat está desactivado en esta partida.",
  "Guessing starts when both secrets are chosen.": "Los intentos empiezan cuando están elegidos los dos secretos.",
  "It is your opponent's turn.": "Es el turno de tu rival.",
  "That guess was for turn {turn}, but this is turn {current}.":
    "Ese intento era para el turno {turn}, pero este es el turno {current}.",
  "That is the code of a Digit Duel match. Join it with join_private_match.":
    "Ese es el código de una partida de Duelo de cifras. Entra con join_private_match.",
  "That match already has its two players.": "Esa partida ya tiene sus dos jugadores.",
  "That match has been cancelled.": "Esa partida se ha cancelado.",
  "The match has begun, so the secrets are fixed.": "La partida ha empezado, así que los secretos ya no cambian.",
  "The match has begun. You can resign instead.": "La partida ha empezado, pero puedes abandonar.",
  "The server's key has changed since this match began, so it cannot read the secrets.":
    "La clave del servidor ha cambiado desde que empezó esta partida, así que no puede leer los secretos.",
  "The tournament has already moved on.": "El torneo ya ha avanzado.",
  "The tournament is over.": "El torneo ha terminado.",
  "This match allows no digit twice.": "En esta partida no se puede repetir ninguna cifra.",
  "This match is not over yet.": "Esta partida aún no ha terminado.",
  "This match is over.": "Esta partida ha terminado.",
  "This match needs {wanted} digits, and that has {found}.": "Esta partida necesita {wanted} cifras, no {found}.",
  "Use only the digits 0 to 9.": "Usa solo las cifras del 0 al 9.",
  "You have already chosen your secret.": "Ya has elegido tu secreto.",
  "You have no match in this round.": "No tienes partida en esta ronda.",
  "Your opponent has left.": "Tu rival se ha ido.",
  "Your opponent is not here yet.": "Tu rival aún no ha llegado.",
  "number must be a string of digits.": "number debe ser una cadena de cifras.",
} satisfies Record<DuelSentence, string>;
