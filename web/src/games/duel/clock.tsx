// The round, and the time until the next.

import { clockText } from "../../ui/time";
import type { GameProps } from "../parts";
import { now, roundName, shared } from "./view";

export function Clock(props: GameProps) {
  const game = shared(props);
  const { status } = props.game;
  if (game.round === 0) return <p class="phase">Starting soon</p>;
  const over = game.phase === "done";
  const phase = over ? "Finished" : status === "paused" ? "Paused" : game.phase === "playing" ? "Duel!" : "Break";
  return (
    <p class="phase">
      <span>{over ? "Tournament" : roundName(game)}</span>
      <b>
        <b role="status">{phase}</b>
        {game.nextAt !== null && <b role="timer"> {clockText(game.nextAt - now(props.game))}</b>}
      </b>
    </p>
  );
}
