// Rules and feedback in a few words.

import type { Feedback, Level, Rules } from "../../generated/duel";
import { count } from "../../ui/parts";
import { clockText } from "../../ui/time";

export const LEVELS: [Level, string][] = [
  ["random", "Wild"],
  ["consistent", "Careful"],
  ["strategic", "Ruthless"],
];

export function describeRules(rules: Rules): string {
  const parts = [
    count(rules.digits, "digit"),
    rules.duplicates ? "repeats allowed" : "no repeats",
    rules.hints === "positions" ? "position hints" : "count hints",
    count(rules.maxGuesses, "guess", "guesses"),
    `${clockText(rules.timeBankSeconds * 1000)} each`,
  ];
  return [...parts, ...(rules.equalTurns ? ["equal turns"] : [])].join(" · ");
}

export function describeFeedback(feedback: Feedback, digits: number): string {
  if (feedback === "correct") return "Correct!";
  if ("positions" in feedback)
    return `${feedback.positions.placed} in place, ${feedback.positions.misplaced} misplaced`;
  if (feedback.count === digits) return "All correct, wrong order";
  return feedback.count === 0 ? "No correct digits" : `${count(feedback.count, "digit")} correct`;
}
