// The list of games: choosing one to work on, adding, reordering, and how each counts.

import { useState } from "preact/hooks";
import type { StaffProps } from "../../games/parts";
import type { GameStatus, ProgrammeRow } from "../../generated/room";
import type { Reply } from "../../net/link";
import type { RoomLink } from "../../net/room-link";
import { Confirm, Field, Form, parseNumber, useAction } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Choice, Name, Problem } from "../../ui/parts";
import { type CardProps, hostParts } from "./parts";

export const STATUS: Record<GameStatus, string> = {
  coming: "Not started",
  running: "Playing",
  paused: "Paused",
  past: "Finished",
};
const COUNT_AS: [string, string][] = [
  ["placement", "By place"],
  ["score", "By raw score"],
];
const SHOWN: [string, string][] = [
  ["shown", "On the scoreboard"],
  ["hidden", "Held back"],
];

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
      aria-label={`Move ${game.name} ${label}`}
      disabled={index < 0 || index >= staff.games.length}
      onClick={() => run(() => link.send("game:move", { gameId: game.id, index }))}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <section class="card stack programme">
      <div class="row spread">
        <h2>Programme</h2>
        {isHost && !adding && staff.games.length > 0 && (
          <button type="button" class="button" onClick={() => setAdding(true)}>
            Add a game
          </button>
        )}
      </div>
      {!isHost && staff.games.length === 0 && <p class="soft">The host has not added a game yet.</p>}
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
                {hostParts[game.type]?.title} · {STATUS[game.status]}
                {game.settings.showOnDashboard === false && " · held back"}
              </small>
            </button>
            {isHost &&
              game.id === chosen &&
              staff.games.length > 1 && [
                move(game, index - 1, "earlier", "up"),
                move(game, index + 1, "later", "down"),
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
    <Form submit="Add to the programme" onSubmit={add} onCancel={onDone}>
      <Choice
        label="Kind of game"
        options={Object.entries(hostParts).map(([kind, part]) => [kind, part?.title ?? kind])}
        value={type}
        onChoose={setType}
      />
      {type === "points" && (
        <small>Anything played away from the phones, such as a quiz round. Someone types in the scores.</small>
      )}
      <Field label="Name of the game" placeholder={title} value={name} onText={setName} />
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
    const placementPoints = edits.table
      ?.split(/[\s,;]+/)
      .filter(Boolean)
      .map(parseNumber);
    if (placementPoints?.some(Number.isNaN))
      return { ok: false, message: "Points by place must be numbers, such as 5, 3, 2, 1." } as const;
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
      <summary>Name, and how it counts</summary>
      <div class="stack">
        <Form submit="Save how it counts" tone="plain" onSubmit={save}>
          <Field label="Name" value={edits.name ?? game.name} onText={edit("name")} />
          <Choice label="It counts" options={COUNT_AS} value={countAs} onChoose={edit("countAs")} />
          {countAs === "score" && game.settings.lowestWins === true && (
            <p class="tip">The lowest score wins this game, but would add the least to the scoreboard.</p>
          )}
          {countAs === "placement" && (
            <Field
              label="Points by place"
              hint="First, second, and so on. Later places get 0."
              value={edits.table ?? (game.settings.placementPoints as number[]).join(", ")}
              onText={edit("table")}
            />
          )}
          <Choice
            label="Its result is"
            options={SHOWN}
            value={edits.shown ?? (game.settings.showOnDashboard ? "shown" : "hidden")}
            onChoose={edit("shown")}
          />
          <small role="status">{saved && "That is saved."}</small>
        </Form>
        <Confirm
          label="Remove the game"
          warning="The game and all its results are erased for good."
          onConfirm={() => link.send("game:remove", { gameId: game.id })}
        />
      </div>
    </details>
  );
}
