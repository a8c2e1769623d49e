// The list of games: choosing one to work on, adding and reordering.

import { useState } from "preact/hooks";
import { ON_PHONES } from "../../games/parts";
import type { ProgrammeRow } from "../../generated/room";
import { useDraft } from "../../net/drafts";
import type { Reply } from "../../net/link";
import type { RoomLink } from "../../net/room-link";
import { Field, Form, useAction } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Choice, Name, Problem } from "../../ui/parts";
import { phoneParts } from "../phone/parts";
import { type CardProps, hostParts } from "./parts";
import { words } from "./words/host";

export async function addGame(
  link: RoomLink,
  { type, name, settings }: Pick<ProgrammeRow, "type" | "name"> & { settings?: object },
  onAdded: (id: string) => void,
): Promise<Reply> {
  const onPhones = phoneParts[type] !== undefined;
  const reply = await link.add<{ gameId: string }>("game:add", {
    type,
    name,
    settings: onPhones ? { ...settings, ...ON_PHONES } : settings,
  });
  if (!reply.ok) return reply;
  onAdded(reply.gameId);
  // In a lesson, the room moves on from the last game's result. An evening shows its scoreboard between games.
  const room = link.view.peek()?.room;
  if (onPhones && !room?.isEvent && room?.game?.status === "past")
    await link.send("game:feature", { gameId: reply.gameId });
  return reply;
}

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
    <button
      type="button"
      class="button"
      aria-label={label}
      disabled={index < 0 || index >= staff.games.length}
      onClick={() => run(() => link.send("game:move", { gameId: game.id, index }))}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <section class="card stack programme">
      <div class="row spread">
        <h2>{words.programme}</h2>
        {isHost && !adding && staff.games.length > 0 && (
          <button type="button" class="button" onClick={() => setAdding(true)}>
            {words.addGame}
          </button>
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
                {hostParts[game.type]?.title} · {words.status[game.status]}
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
        <Add link={link} onAdded={onChoose} onDone={staff.games.length > 0 ? () => setAdding(false) : undefined} />
      )}
    </section>
  );
}

function Add({
  link,
  onAdded,
  onDone,
}: {
  link: RoomLink;
  onAdded: (id: string) => void;
  onDone: (() => void) | undefined;
}) {
  const [type, setType] = useState("points");
  const [name, setName] = useDraft(`${link.code} new game`);
  const title = hostParts[type]?.title ?? type;
  async function add() {
    const reply = await addGame(link, { type, name: name.trim() || title }, onAdded);
    if (!reply.ok) return reply;
    setName("");
    onDone?.();
    return reply;
  }
  return (
    <Form submit={words.addToProgramme} onSubmit={add} onCancel={onDone}>
      <Choice
        label={words.kindOfGame}
        options={Object.entries(hostParts).map(([kind, part]) => [kind, part?.title ?? kind])}
        value={type}
        onChoose={setType}
      />
      {type === "points" && <small>{words.pointsGameHint}</small>}
      <Field label={words.gameName} placeholder={title} value={name} onText={setName} />
    </Form>
  );
}
