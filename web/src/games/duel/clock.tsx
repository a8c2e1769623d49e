// The round, and the time until the next.

import { useDue } from "../../net/use-due";
import { clockText } from "../../text/clock-text";
import type { GameProps } from "../parts";
import { isOver, now, roundName, shared } from "./view";
import { words } from "./words/tabs";

export function Clock(props: GameProps) {
  const game = shared(props);
  const { status } = props.game;
  const over = isOver(props);
  useDue(props.link, status === "running" ? game.nextAt : null);
  if (game.round === 0 && !over) return <p class="phase">{words.startingSoon}</p>;
  const phase = over
    ? words.finished
    : status === "paused"
      ? words.paused
      : game.phase === "playing"
        ? words.playing
        : words.break;
  return (
    <p class="phase">
      <span>{over ? words.tournament : roundName(game)}</span>
      <b>
        <b role="status">{phase}</b>
        {game.nextAt !== null && <b role="timer"> {clockText(game.nextAt - now(props.game))}</b>}
      </b>
    </p>
  );
}
