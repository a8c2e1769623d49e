import type { Piece } from "../../text/format";
import { mixed } from "../../text/format";

export default {
  title: "Digit Duel",
  pitch: "No room needed. Play a stranger, a friend or the computer.",
  challengesYou: (who: Piece) => mixed`${who} challenges you to Digit Duel`,
  challenges: "Challenges",
  accept: "Accept",
  decline: "No thanks",
};
