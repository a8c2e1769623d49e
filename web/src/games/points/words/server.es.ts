import type { PointsSentence } from "../../../generated/sentences";

export default {
  "A points game has no phases.": "Un juego de puntos no tiene fases.",
  "That score has been changed since. Look at it again first.":
    "Esa puntuación ha cambiado mientras tanto. Revísala primero.",
  "minScore must not be above maxScore.": "minScore no debe ser mayor que maxScore.",
} satisfies Record<PointsSentence, string>;
