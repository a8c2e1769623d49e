// Both clocks, whose turn it is, and who has lost their connection.

import "./status.css";
import { clockText } from "../../../text/clock-text";
import { Icon } from "../../../ui/icon";
import { describeFeedback } from "../describe";
import { now, timeLeft } from "../view";
import { words } from "../words/match";
import { guessesBy, isMyTurn, type MatchProps, nameOf, opponent } from "./props";

const HURRY_MS = 20_000;
/** How long the server waits for a player, outside a tournament. */
const FORFEIT_SECONDS = 30;

export function Players(props: MatchProps) {
  const { me, clocks, rules } = props.match;
  const online = props.link.online.value;
  return (
    <div class="duel-columns">
      {[me, 1 - me].map((side) => {
        const left = timeLeft(clocks, side, now(props));
        const running = clocks.running?.[0] === side;
        return (
          <div key={side} class="duel-player" data-mine={side === me} data-turn={running}>
            {side === me ? <span class="name">{words.you}</span> : opponent(props.match)}
            <b class="display" role="timer" data-hurry={left < HURRY_MS}>
              {online ? left < HURRY_MS && <Icon name="warn" /> : <Icon name="offline" />}
              {clockText(left)}
            </b>
            <small>{words.guessesLeft(rules.maxGuesses - guessesBy(props.match, side).length, rules.maxGuesses)}</small>
          </div>
        );
      })}
    </div>
  );
}

/**
 * A player's clock runs while they are offline, but not during a server's outage, and the phone cannot tell which this
 * is. So it shows the clocks running, and warns that they may be.
 */
function OfflineWarning({ match: { mode } }: MatchProps) {
  const tournament = mode === "swiss" || mode === "knockout";
  return (
    <p class="tip duel-absence" role="alert">
      <Icon name="warn" />
      <span>
        {words.clockMayRun}
        {!tournament && <b> {words.mayForfeit(FORFEIT_SECONDS)}</b>}
      </span>
    </p>
  );
}

export function OfflineNotice(props: MatchProps) {
  const { opponentAway, forfeitsAt, clocks } = props.match;
  if (!props.link.online.value) return <OfflineWarning {...props} />;
  if (!opponentAway) return null;
  return (
    <p class="tip duel-absence">
      <Icon name="offline" />
      <span>
        <span role="status">
          {words.isOffline(opponent(props.match))}
          {clocks.heldAt !== null && ` ${words.clocksStopped}`}
        </span>
        {forfeitsAt !== null && <b role="timer"> {words.youWinIn(clockText(forfeitsAt - now(props)))}</b>}
      </span>
    </p>
  );
}

export function Turn({ match, pausedAt }: MatchProps) {
  const last = match.guesses[match.guesses.length - 1];
  const solved = last?.feedback === "correct";
  const mine = isMyTurn(match);
  const theirTurn = solved ? words.hasLastGuess : match.opponentAway ? words.isToGuess : words.isThinking;
  return (
    <p class="duel-turn display" role="status" data-mine={mine}>
      {last && (
        <span class="unseen">
          {words.lastGuess(
            nameOf(match, last.side),
            <span translate={false}>{[...last.number].join(" ")}</span>,
            describeFeedback(last.feedback, match.rules.digits),
          )}{" "}
        </span>
      )}
      <span>
        {pausedAt !== null
          ? words.pausedByHost
          : mine
            ? solved
              ? words.guessToDraw
              : words.yourTurn
            : theirTurn(opponent(match))}
      </span>
    </p>
  );
}
