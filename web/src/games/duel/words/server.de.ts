import type { DuelSentence } from "../../../generated/sentences";

export default {
  "A tournament takes at most {max} players, and {present} are here.":
    "Ein Turnier darf höchstens {max} Spieler haben, und {present} sind da.",
  "Chat is turned off for this match.": "Der Chat ist in dieser Partie ausgeschaltet.",
  "Guessing starts when both secrets are chosen.": "Geraten wird, sobald beide Geheimzahlen gewählt sind.",
  "It is your opponent's turn.": "Dein Gegner ist am Zug.",
  "That guess was for turn {turn}, but this is turn {current}.":
    "Dieser Versuch war für Zug {turn}, aber jetzt ist Zug {current}.",
  "That is the code of a Digit Duel match. Join it with join_private_match.":
    "Das ist der Code einer Ziffernduell-Partie. Tritt ihr mit join_private_match bei.",
  "That match already has its two players.": "Diese Partie hat schon zwei Spieler.",
  "That match has been cancelled.": "Diese Partie wurde abgesagt.",
  "The match has begun, so the secrets are fixed.": "Die Partie hat begonnen. Die Geheimzahlen stehen fest.",
  "The match has begun. You can resign instead.": "Die Partie hat begonnen. Du kannst aber aufgeben.",
  "The server's key has changed since this match began, so it cannot read the secrets.":
    "Der Schlüssel des Servers wurde seit Beginn dieser Partie geändert. Er kann die Geheimzahlen nicht lesen.",
  "The tournament has already moved on.": "Das Turnier ist schon weiter.",
  "The tournament is over.": "Das Turnier ist vorbei.",
  "This match allows no digit twice.": "In dieser Partie darf keine Ziffer doppelt vorkommen.",
  "This match is not over yet.": "Diese Partie ist noch nicht beendet.",
  "This match is over.": "Diese Partie ist beendet.",
  "This match needs {wanted} digits, and that has {found}.": "Diese Partie braucht {wanted} Ziffern, nicht {found}.",
  "Use only the digits 0 to 9.": "Benutze nur die Ziffern 0 bis 9.",
  "You have already chosen your secret.": "Du hast deine Geheimzahl schon gewählt.",
  "You have no match in this round.": "Du hast in dieser Runde keine Partie.",
  "Your opponent has left.": "Dein Gegner ist gegangen.",
  "Your opponent is not here yet.": "Dein Gegner ist noch nicht da.",
  "number must be a string of digits.": "number muss ein Text aus Ziffern sein.",
} satisfies Record<DuelSentence, string>;
