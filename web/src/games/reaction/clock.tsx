// Which round it is, and how it stands.

import type { GameProps } from "../parts";
import { roundName, shared, showsResults } from "./view";
import { words } from "./words/play";

export function Clock(props: GameProps) {
  const game = shared(props);
  const { status } = props.game;
  const running = game.open ? words.underWay : showsResults(game) ? words.results : words.getReady;
  const phase = status === "running" ? running : words.status[status];
  return (
    <p class="phase" role="status">
      {status === "running" && <span>{roundName(game)}</span>}
      {phase}
    </p>
  );
}
