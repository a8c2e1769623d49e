// Running one game: start, pause, skip, reset and finish.

import type { StaffProps } from "../../games/parts";
import { BigStep, Confirm, useAction } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Name, Problem } from "../../ui/parts";
import { NextStep } from "./next-step";
import { hostParts } from "./parts";
import { addGame } from "./programme";
import { words } from "./words/host";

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
        <span class="badge">{words.status[game.status]}</span>
      </div>
      {onPhones && part?.Progress && <part.Progress {...props} />}
      {game.status === "coming" && part?.Progress && (
        <p class="headline display">{present === 0 ? words.waiting : words.playersReady(present)}</p>
      )}
      {teamless > 0 && part?.Progress && game.status !== "past" && (
        <p class="tip">
          <Icon name="warn" />
          {words.teamless(teamless)}
        </p>
      )}
      <NextStep {...props} />
      {!isHost && part?.Step && game.status !== "running" && game.status !== "past" && (
        <p class="lede">{words.hostStarts}</p>
      )}
      {isHost && game.status === "past" && !view.room.isEvent && (
        <BigStep icon="play" label={words.newGame} onStep={() => addGame(link, game, onAdded)} />
      )}
      {isHost && game.status !== "coming" && (
        <div class="row fill">
          {onPhones && game.status === "running" && (
            <button type="button" class="button" onClick={() => run(() => send("game:pause"))}>
              <Icon name="pause" />
              {words.pause}
            </button>
          )}
          <Confirm label={words.resetScores} warning={words.resetWarning} onConfirm={() => send("game:reset")} />
          {game.status !== "past" && part?.Step && (
            <Confirm
              label={words.finish}
              warning={`${words.finishWarning} ${part.finishing ?? ""}`}
              onConfirm={() => send("game:finish")}
            />
          )}
        </div>
      )}
      <Problem>{problem}</Problem>
    </section>
  );
}
