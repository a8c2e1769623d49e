// The lines of a match's feed as sentences.

import type { Feedback, FeedLine, MatchView } from "../../../generated/duel";
import type { Piece } from "../../../text/format";
import { words } from "../words/match";
import { nameOf } from "./props";

export function describeLine(line: FeedLine, match: MatchView): Piece {
  if (line.kind === "ended") return ending(match);
  const who = nameOf(match, line.side);
  switch (line.kind) {
    case "said":
      return line.text;
    case "chosenFor":
      return words.feedChosenFor(who);
    case "began":
      return words.feedBegan(who);
    case "guessed":
      return words.feedGuessed(
        who,
        <span translate={false}>{line.guess}</span>,
        clue(line.feedback, match.rules.digits),
      );
    case "left":
      return words.feedLeft(who);
    case "back":
      return words.feedBack(who);
  }
}

function clue(feedback: Feedback, digits: number): string {
  if (feedback === "correct") return words.correct;
  if ("positions" in feedback) return words.feedPositions(feedback.positions.placed, feedback.positions.misplaced);
  if (feedback.count === digits) return words.wrongArrangement;
  return feedback.count === 0 ? words.feedNoneCorrect : words.feedSomeCorrect(feedback.count);
}

function ending(match: MatchView): Piece {
  if (!match.outcome) return "";
  const { winner: side, reason, banks } = match.outcome;
  if (reason === "void") return words.calledOffWhy;
  if (side === null) return words.feedDraw;
  const sentence = {
    solved: words.feedSolved,
    draw: banks[0] === banks[1] ? words.feedTieBreak : words.feedMoreTime,
    time: words.feedTime,
    forfeit: words.feedForfeit,
    resigned: words.feedResigned,
  }[reason];
  return sentence(nameOf(match, side), nameOf(match, 1 - side));
}
