// The list of games: choosing one to work on, and reordering them.

import "./programme.css";
import { useState } from "preact/hooks";
import { hostParts } from "../../../games/host-parts";
import type { ProgrammeRow } from "../../../generated/room";
import { Button, Name, Problem } from "../../../ui/basics";
import { useAction } from "../../../ui/form";
import type { CardProps } from "../props";
import { words } from "../words/host";
import { AddGame } from "./add-game";

export function Programme({
  link,
  view,
  staff,
  chosen,
  onChoose,
}: CardProps & { chosen: string | undefined; onChoose: (id: string) => void }) {
  const [adding, setAdding] = useState(false);
  const { problem, run } = useAction();
  const isHost = view.me.role === "host";
  const move = (game: ProgrammeRow, index: number, label: string, icon: "up" | "down") => (
    <Button
      icon={icon}
      aria-label={label}
      disabled={index < 0 || index >= staff.games.length}
      onClick={() => run(() => link.send("game:move", { gameId: game.id, index }))}
    />
  );
  return (
    <section class="card stack programme">
      <div class="row spread">
        <h2>{words.programme}</h2>
        {isHost && !adding && staff.games.length > 0 && (
          <Button label={words.addGame} onClick={() => setAdding(true)} />
        )}
      </div>
      {!isHost && staff.games.length === 0 && <p class="soft">{words.noGameYet}</p>}
      <ol class="stack">
        {staff.games.map((game, index) => (
          <li key={game.id} data-game={game.type}>
            <button
              type="button"
              class="programme-game"
              aria-pressed={game.id === chosen}
              onClick={() => onChoose(game.id)}
            >
              <Name>{game.name}</Name>
              <small>
                {hostParts[game.type]?.words.title} · {words.status[game.status]}
                {game.settings.showOnDashboard === false && ` · ${words.heldBack}`}
              </small>
            </button>
            {isHost &&
              game.id === chosen &&
              staff.games.length > 1 && [
                move(game, index - 1, words.moveEarlier(game.name), "up"),
                move(game, index + 1, words.moveLater(game.name), "down"),
              ]}
          </li>
        ))}
      </ol>
      <Problem>{problem}</Problem>
      {isHost && (adding || staff.games.length === 0) && (
        <AddGame link={link} onAdded={onChoose} onDone={staff.games.length > 0 ? () => setAdding(false) : undefined} />
      )}
    </section>
  );
}
