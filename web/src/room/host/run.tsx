// Running a game: start, pause, skip, reset and finish, with its settings below.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameStatus, ProgrammeRow } from "../../generated/room";
import { requestId } from "../../net/link";
import { Confirm, useAction } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Choice, count, Name, Problem } from "../../ui/parts";
import { NextStep } from "./next-step";
import { type HostProps, hostParts } from "./parts";

const STATUS: Record<GameStatus, string> = {
  coming: "Not started",
  running: "Playing",
  paused: "Paused",
  past: "Finished",
};

/** `children` stand between the controls and the settings. */
export function Run({ link, view, host, live, children }: HostProps & { children: ComponentChildren }) {
  const [chosen, setChosen] = useState<string>();
  const { problem, run } = useAction();
  const open = host.games.filter(({ status }) => status !== "past");
  const find = (id: string | undefined) => open.find((game) => game.id === id);
  const game = find(chosen) ?? find(view.room.game?.id) ?? open[0];
  const part = game && hostParts[game.type];
  // The shared view says which game is on the phones, and is never behind its other parts.
  const featured = view.room.game?.id === game?.id ? view.room.game : null;
  const shown = featured ?? game;

  function add(type: string, name: string) {
    const earlier = host.games.filter((other) => other.type === type).pop();
    void run(() => link.send("game:add", { type, name, settings: earlier?.settings, requestId: requestId() }));
  }

  return (
    <>
      <section class="card stack run">
        {open.length > 1 && game && (
          <Choice label="Game" options={open.map(tabOf)} value={game.id} onChoose={setChosen} />
        )}
        {shown && part && shown.status !== "past" ? (
          <>
            <div class="row spread">
              <h2>
                <Name>{shown.name}</Name>
              </h2>
              <span class="badge">{STATUS[shown.status]}</span>
            </div>
            {featured && shown.status !== "coming" ? (
              <part.Progress link={link} view={view} game={featured} />
            ) : (
              <p class="headline display">
                {live.present === 0 ? "Waiting for players" : `${count(live.present, "player")} ready`}
              </p>
            )}
            <NextStep
              link={link}
              view={view}
              game={shown.status === "running" && !featured ? { ...shown, status: "paused" } : shown}
            />
            {shown.status !== "coming" && (
              <div class="row fill">
                {shown.status === "running" && (
                  <button
                    type="button"
                    class="button"
                    onClick={() => run(() => link.send("game:pause", { gameId: shown.id }))}
                  >
                    <Icon name="pause" />
                    Pause
                  </button>
                )}
                <Confirm
                  label="Reset scores"
                  warning="Everyone goes back to zero. The history of rounds stays."
                  onConfirm={() => link.send("game:reset", { gameId: shown.id })}
                />
                <Confirm
                  label="Finish the game"
                  warning="The final leaderboard goes on the projector. A round that is still open will not count."
                  onConfirm={() => link.send("game:finish", { gameId: shown.id })}
                />
              </div>
            )}
          </>
        ) : (
          <>
            <h2>{host.games.length > 0 ? "The game is over" : "Choose a game"}</h2>
            {Object.entries(hostParts).map(
              ([type, kind]) =>
                kind && (
                  <button
                    key={type}
                    type="button"
                    class="button primary next-step"
                    onClick={() => add(type, kind.title)}
                  >
                    New game of {kind.title}
                  </button>
                ),
            )}
          </>
        )}
        <Problem>{problem}</Problem>
      </section>
      {children}
      {game && part && (
        <section class="card stack settings">
          <h2>Settings</h2>
          <part.Settings key={game.id} link={link} view={view} game={game} />
        </section>
      )}
    </>
  );
}

function tabOf({ id, name }: ProgrammeRow, index: number): [string, string] {
  return [id, `${index + 1}. ${name}`];
}
