// The one thing that the host most likely wants to do next.

import type { GameView } from "../../generated/room";
import type { RoomLink, View } from "../../net/room-link";
import { useAction } from "../../ui/form";
import { Icon, type IconName } from "../../ui/icon";
import { Problem } from "../../ui/parts";
import { hostParts } from "./parts";

/** The second half of a double click would land on the step after the one that was meant. */
const DOUBLE_CLICK = 2;

export function NextStep({ link, view, game }: { link: RoomLink; view: View; game: GameView }) {
  const { busy, problem, run } = useAction();
  const next = game.status === "running" ? hostParts[game.type]?.next({ link, view, game }) : undefined;
  const [command, label, icon]: [string, string, IconName] = next
    ? ["game:next", next.label, "next"]
    : game.status === "paused"
      ? ["game:resume", "Resume", "play"]
      : ["game:start", "Start the game", "play"];
  function step(event: MouseEvent) {
    if (event.detail !== DOUBLE_CLICK) void run(() => link.send(command, { gameId: game.id, ...next?.seen }));
  }
  return (
    <>
      <button type="button" class="button primary next-step" aria-busy={busy} onClick={step}>
        <Icon name={icon} />
        {label}
      </button>
      <Problem>{problem}</Problem>
    </>
  );
}
