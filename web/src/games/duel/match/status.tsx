// Both clocks, whose turn it is, and who has lost their connection.

import { Icon } from "../../../ui/icon";
import { Name } from "../../../ui/parts";
import { clockText } from "../../../ui/time";
import { now, timeLeft } from "../view";
import { describeFeedback } from "../words";
import { guessesBy, isMyTurn, type MatchProps, opponent } from "./props";

const HURRY_MS = 20_000;

export function Players(props: MatchProps) {
  const { me, names, clocks, rules } = props.match;
  return (
    <div class="duel-columns">
      {[me, 1 - me].map((side) => {
        const left = timeLeft(clocks, side, now(props));
        const running = clocks.running?.[0] === side;
        return (
          <div key={side} class="duel-player" data-mine={side === me} data-turn={running}>
            <Name>{side === me ? "You" : (names[side] ?? "")}</Name>
            <b class="display" role="timer" data-hurry={left < HURRY_MS}>
              {left < HURRY_MS && <Icon name="warn" />}
              {clockText(left)}
            </b>
            <small>
              {rules.maxGuesses - guessesBy(props.match, side).length}/{rules.maxGuesses} left
            </small>
          </div>
        );
      })}
    </div>
  );
}

export function Absence(props: MatchProps) {
  const { opponentAway, forfeitsAt, clocks } = props.match;
  if (!opponentAway) return null;
  return (
    <p class="tip duel-absence">
      <Icon name="offline" />
      <span>
        <span role="status">
          <Name>{opponent(props.match)}</Name> is offline.{clocks.heldAt !== null && " The clocks are stopped."}
        </span>
        {forfeitsAt !== null && <b role="timer"> You win in {clockText(forfeitsAt - now(props))}.</b>}
      </span>
    </p>
  );
}

export function Turn({ match, pausedAt }: MatchProps) {
  const last = match.guesses[match.guesses.length - 1];
  const solved = last?.feedback === "correct";
  const mine = isMyTurn(match);
  return (
    <p class="duel-turn display" role="status" data-mine={mine}>
      {last && (
        <span class="unseen">
          {match.names[last.side]} guessed {[...last.number].join(" ")}:{" "}
          {describeFeedback(last.feedback, match.rules.digits)}.{" "}
        </span>
      )}
      {pausedAt !== null ? (
        "Paused by the host"
      ) : mine ? (
        solved ? (
          "Cracked! One guess to draw"
        ) : (
          "Your turn"
        )
      ) : (
        <>
          <Name>{opponent(match)}</Name>
          {solved ? "has one last guess" : match.opponentAway ? "is to guess" : "is thinking…"}
        </>
      )}
    </p>
  );
}
