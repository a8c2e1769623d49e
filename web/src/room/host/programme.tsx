// The list of games: choosing one to work on, adding, reordering, and how each counts.

import { useState } from "preact/hooks";
import type { StaffProps } from "../../games/parts";
import type { ProgrammeRow } from "../../generated/room";
import type { Reply } from "../../net/link";
import type { RoomLink } from "../../net/room-link";
import { parseList, plainList } from "../../text/typed-numbers";
import { Confirm, Field, Form, useAction } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Choice, Name, Problem } from "../../ui/parts";
import { type CardProps, hostParts } from "./parts";
import { words } from "./words/host";

export async function addGame(
  link: RoomLink,
  { type, name, settings }: Pick<ProgrammeRow, "type" | "name"> & { settings?: object },
  onAdded: (id: string) => void,
): Promise<Reply> {
  const reply = await link.send<{ gameId: string }>("game:add", { type, name, settings });
  if (reply.ok) onAdded(reply.gameId);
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
  const [name, setName] = useState("");
  const title = hostParts[type]?.title ?? type;
  async function add() {
    const reply = await addGame(link, { type, name: name.trim() || title }, onAdded);
    if (reply.ok) onDone?.();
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

/** What every game has, whatever its type. */
export function Counting({ link, game }: StaffProps) {
  const [edits, setEdits] = useState<{ name?: string; table?: string; countAs?: string; shown?: string }>({});
  const [saved, setSaved] = useState(false);
  const edit = (key: keyof typeof edits) => (text: string) => {
    setEdits({ ...edits, [key]: text });
    setSaved(false);
  };
  const countAs = edits.countAs ?? String(game.settings.countAs);
  async function save() {
    const placementPoints = edits.table === undefined ? undefined : parseList(edits.table);
    if (placementPoints?.some(Number.isNaN)) return { ok: false, message: words.pointsByPlaceShape } as const;
    const settings = {
      placementPoints,
      countAs: edits.countAs,
      showOnDashboard: edits.shown && edits.shown === "shown",
    };
    const reply = await link.send("game:configure", { gameId: game.id, name: edits.name, settings });
    setSaved(reply.ok);
    if (reply.ok) setTimeout(() => setEdits((current) => (current === edits ? {} : current)), 1000);
    return reply;
  }
  return (
    <details>
      <summary>{words.counting}</summary>
      <div class="stack">
        <Form submit={words.saveCounting} tone="plain" onSubmit={save}>
          <Field label={words.name} value={edits.name ?? game.name} onText={edit("name")} />
          <Choice
            label={words.itCounts}
            options={Object.entries(words.countAs)}
            value={countAs}
            onChoose={edit("countAs")}
          />
          {countAs === "score" && game.settings.lowestWins === true && <p class="tip">{words.lowestAddsLeast}</p>}
          {countAs === "placement" && (
            <Field
              label={words.pointsByPlace}
              hint={words.pointsByPlaceHint}
              value={edits.table ?? plainList(game.settings.placementPoints as number[])}
              onText={edit("table")}
            />
          )}
          <Choice
            label={words.resultIs}
            options={Object.entries(words.shown)}
            value={edits.shown ?? (game.settings.showOnDashboard ? "shown" : "hidden")}
            onChoose={edit("shown")}
          />
          <small role="status">{saved && words.saved}</small>
        </Form>
        <Confirm
          label={words.removeGame}
          warning={words.removeGameWarning}
          onConfirm={() => link.send("game:remove", { gameId: game.id })}
        />
      </div>
    </details>
  );
}
