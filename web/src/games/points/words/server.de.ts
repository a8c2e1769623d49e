import type { PointsSentence } from "../../../generated/sentences";

export default {
  "A points game has no phases.": "Ein Punktespiel hat keine Phasen.",
  "That score has been changed since. Look at it again first.":
    "Diese Punktzahl wurde inzwischen geändert. Prüfe sie zuerst noch einmal.",
  "minScore must not be above maxScore.": "minScore darf nicht größer als maxScore sein.",
} satisfies Record<PointsSentence, string>;
