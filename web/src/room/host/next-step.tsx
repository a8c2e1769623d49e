// The one thing that the host most likely wants to do next with a game.

import type { GameProps } from "../../games/parts";
import { afterSaving } from "../../ui/editing";
import { BigStep } from "../../ui/form";
import { hostParts } from "./parts";
import { words } from "./words/host";

export function NextStep(props: GameProps) {
  const { link, view, game } = props;
  const Step = hostParts[game.type]?.Step;
  if (game.status === "running" && Step) return view.room.game?.id === game.id ? <Step {...props} /> : null;
  if (view.me.role !== "host" || game.status === "past") return null;
  const send = (name: string) => () => afterSaving(link, game.id, () => link.send(name, { gameId: game.id }));
  if (game.status === "running") return <BigStep icon="flag" label={words.finish} onStep={send("game:finish")} />;
  return (
    <BigStep icon="play" label={game.status === "paused" ? words.resume : words.start} onStep={send("game:start")} />
  );
}
