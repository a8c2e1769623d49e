// The one thing that the host most likely wants to do next with a game.

import { hostParts } from "../../../games/host-parts";
import { type GameProps, PHONE_GAME_SETTINGS } from "../../../games/parts";
import type { GameCommand } from "../../../net/protocol";
import { afterSaving } from "../../../ui/editing";
import { BigButton } from "../../../ui/form";
import { words } from "../words/host";

export function NextStep(props: GameProps) {
  const { link, view, game } = props;
  const Step = hostParts[game.type]?.Step;
  if (game.status === "running" && Step) return view.room.game?.id === game.id ? <Step {...props} /> : null;
  if (view.me.role !== "host" || game.status === "past") return null;
  const send = (name: GameCommand) => () => afterSaving(link, game.id, () => link.send(name, { gameId: game.id }));
  if (game.status === "running") return <BigButton icon="flag" label={words.finish} onPress={send("game:finish")} />;
  if (game.status === "paused") return <BigButton icon="play" label={words.resume} onPress={send("game:start")} />;
  async function start() {
    // A game that was copied or restored may lack the settings that the pages give to every game on the phones.
    if (Step && view.staff?.games.find(({ id }) => id === game.id)?.settings.placeZero) {
      const reply = await link.send("game:configure", { gameId: game.id, settings: PHONE_GAME_SETTINGS });
      if (!reply.ok) return reply;
    }
    return link.send("game:start", { gameId: game.id });
  }
  return <BigButton icon="play" label={words.start} onPress={() => afterSaving(link, game.id, start)} />;
}
