// Rules and feedback in a few words.

import type { Feedback, Rules } from "../../generated/duel";
import { clockText } from "../../text/clock-text";
import { words } from "./words/match";

export function describeRules(rules: Rules): string {
  const parts = [
    words.digitCount(rules.digits),
    rules.duplicates ? words.repeats : words.noRepeats,
    words.withHints[rules.hints],
    words.guessCount(rules.maxGuesses),
    words.timeEach(clockText(rules.timeBankSeconds * 1000)),
  ];
  return [...parts, ...(rules.equalTurns ? [words.equalTurns] : [])].join(" · ");
}

export function describeFeedback(feedback: Feedback, digits: number): string {
  if (feedback === "correct") return words.correct;
  if ("positions" in feedback) return words.positions(feedback.positions.placed, feedback.positions.misplaced);
  if (feedback.count === digits) return words.wrongArrangement;
  return feedback.count === 0 ? words.noneCorrect : words.someCorrect(feedback.count);
}
