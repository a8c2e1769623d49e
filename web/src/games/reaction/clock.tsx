// Which round it is, and how it stands.

import type { GameProps } from "../parts";
import { roundName, shared } from "./view";

export function Clock(props: GameProps) {
  const game = shared(props);
  const { status } = props.game;
  const running = game.open ? "Under way" : game.last ? "Results" : "Get ready";
  const phase = { coming: "Starting soon", running, paused: "Paused", past: "Game over" }[status];
  return (
    <p class="phase" role="status">
      {status === "running" && <span>{roundName(game)}</span>}
      {phase}
    </p>
  );
}
