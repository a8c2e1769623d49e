// Running one game: start, pause, skip, reset and finish.

import { hostParts } from "../../../games/host-parts";
import type { StaffProps } from "../../../games/parts";
import type { GameCommand } from "../../../net/protocol";
import { Button, Name, Problem, Tip } from "../../../ui/basics";
import { afterSaving } from "../../../ui/editing";
import { BigButton, Confirm, useAction } from "../../../ui/form";
import { words } from "../words/host";
import { addGame } from "./add-game";
import { NextStep } from "./next-step";

export function Run({ onAdded, ...props }: StaffProps & { onAdded: (id: string) => void }) {
  const { link, view, game } = props;
  const { problem, run } = useAction();
  const part = hostParts[game.type];
  const isHost = view.me.role === "host";
  const onPhones = view.room.game?.id === game.id && (game.status === "running" || game.status === "paused");
  const send = (name: GameCommand) => link.send(name, { gameId: game.id });
  async function addAnother() {
    // The view may not yet have a setting that was saved a moment ago.
    if (link.online.peek()) await link.refreshView();
    const { type, name, settings } = link.view.peek()?.staff?.games.find(({ id }) => id === game.id) ?? game;
    // The new game is shown on the scoreboard, even if this one was held back.
    return addGame(link, { type, name, settings: { ...settings, showOnDashboard: true } }, onAdded);
  }
  const teamless = view.host?.teamless ?? 0;
  const present = view.live?.present ?? 0;
  return (
    <section class="card stack run" data-game={game.type}>
      <div class="row spread">
        <h2>
          <Name>{game.name}</Name>
        </h2>
        <span class="badge">{words.status[game.status]}</span>
      </div>
      {onPhones && part?.Progress && <part.Progress {...props} />}
      {isHost &&
        game.status === "coming" &&
        part?.Progress &&
        !view.room.isEvent &&
        view.room.game?.status === "past" && (
          <div class="tip stack">
            <p>{words.stillShowing(<Name>{view.room.game.name}</Name>)}</p>
            <Button label={words.showLobby} onClick={() => run(() => send("game:feature"))} />
          </div>
        )}
      {game.status === "coming" && part?.Progress && (
        <p class="headline display">{present === 0 ? words.waiting : words.playersReady(present)}</p>
      )}
      {teamless > 0 && part?.Progress && game.status !== "past" && <Tip icon="warn">{words.teamless(teamless)}</Tip>}
      <NextStep {...props} />
      {!isHost && part?.Step && game.status !== "running" && game.status !== "past" && (
        <p class="lede">{words.hostStarts}</p>
      )}
      {isHost && game.status === "past" && !view.room.isEvent && (
        <BigButton icon="play" label={words.newGame} onPress={() => afterSaving(link, game.id, addAnother)} />
      )}
      {isHost && game.status !== "coming" && (
        <div class="row fill">
          {onPhones && game.status === "running" && (
            <Button icon="pause" label={words.pause} onClick={() => run(() => send("game:pause"))} />
          )}
          {game.status === "past" && <Button label={words.reopen} onClick={() => run(() => send("game:reopen"))} />}
          <Confirm label={words.resetScores} warning={words.resetWarning} onConfirm={() => send("game:reset")} />
          {game.status !== "past" && part?.Step && (
            <Confirm
              label={words.finish}
              warning={`${words.finishWarning} ${part.words.finishing ?? ""}`}
              onConfirm={() => send("game:finish")}
            />
          )}
        </div>
      )}
      <Problem>{problem}</Problem>
    </section>
  );
}
