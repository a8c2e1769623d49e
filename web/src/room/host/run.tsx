// Running one game: start, pause, skip, reset and finish.

import type { StaffProps } from "../../games/parts";
import { BigStep, Confirm, useAction } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { count, Name, Problem } from "../../ui/parts";
import { NextStep } from "./next-step";
import { hostParts } from "./parts";
import { addGame, STATUS } from "./programme";

export function Run({ onAdded, ...props }: StaffProps & { onAdded: (id: string) => void }) {
  const { link, view, game } = props;
  const { problem, run } = useAction();
  const part = hostParts[game.type];
  const isHost = view.me.role === "host";
  const onPhones = view.room.game?.id === game.id && (game.status === "running" || game.status === "paused");
  const send = (name: string) => link.send(name, { gameId: game.id });
  const teamless = view.host?.teamless ?? 0;
  const present = view.live?.present ?? 0;
  return (
    <section class="card stack run" data-game={game.type}>
      <div class="row spread">
        <h2>
          <Name>{game.name}</Name>
        </h2>
        <span class="badge">{STATUS[game.status]}</span>
      </div>
      {onPhones && part?.Progress && <part.Progress {...props} />}
      {game.status === "coming" && part?.Progress && (
        <p class="headline display">{present === 0 ? "Waiting for players" : `${count(present, "player")} ready`}</p>
      )}
      {teamless > 0 && part?.Progress && game.status !== "past" && (
        <p class="tip">
          <Icon name="warn" />
          {count(teamless, "player has", "players have")} no team, and so cannot score for one. Deal them out under
          Teams.
        </p>
      )}
      <NextStep {...props} />
      {!isHost && part?.Step && game.status !== "running" && game.status !== "past" && (
        <p class="lede">The host starts this game.</p>
      )}
      {isHost && game.status === "past" && !view.room.isEvent && (
        <BigStep icon="play" label="New game" onStep={() => addGame(link, game, onAdded)} />
      )}
      {isHost && game.status !== "coming" && (
        <div class="row fill">
          {onPhones && game.status === "running" && (
            <button type="button" class="button" onClick={() => run(() => send("game:pause"))}>
              <Icon name="pause" />
              Pause
            </button>
          )}
          <Confirm
            label="Reset scores"
            warning="Every score in this game is cleared, and the log cannot undo that."
            onConfirm={() => send("game:reset")}
          />
          {game.status !== "past" && part?.Step && (
            <Confirm
              label="Finish the game"
              warning={`The result goes on the projector. ${part.finishing}`}
              onConfirm={() => send("game:finish")}
            />
          )}
        </div>
      )}
      <Problem>{problem}</Problem>
    </section>
  );
}
