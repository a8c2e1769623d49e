// Adding a game to the programme.

import { useState } from "preact/hooks";
import { hostParts } from "../../../games/host-parts";
import { PHONE_GAME_SETTINGS } from "../../../games/parts";
import { phoneParts } from "../../../games/phone-parts";
import type { ProgrammeRow } from "../../../generated/room";
import type { Reply } from "../../../net/link";
import type { RoomLink } from "../../../net/room-link";
import { useDraft } from "../../../storage/drafts";
import { Choice } from "../../../ui/basics";
import { Field, Form } from "../../../ui/form";
import { words } from "../words/host";

export async function addGame(
  link: RoomLink,
  { type, name, settings }: Pick<ProgrammeRow, "type" | "name"> & { settings?: object },
  onAdded: (id: string) => void,
): Promise<Reply> {
  const onPhones = phoneParts[type] !== undefined;
  const reply = await link.add("game:add", {
    type,
    name,
    settings: onPhones ? { ...settings, ...PHONE_GAME_SETTINGS } : settings,
  });
  if (!reply.ok) return reply;
  onAdded(reply.gameId);
  // In a lesson, the room moves on from the last game's result. An evening shows its scoreboard between games.
  const room = link.view.peek()?.room;
  if (onPhones && !room?.isEvent && room?.game?.status === "past")
    await link.send("game:feature", { gameId: reply.gameId });
  return reply;
}

export function AddGame({ link, onAdded, onDone }: { link: RoomLink; onAdded(id: string): void; onDone?(): void }) {
  const [type, setType] = useState(Object.keys(hostParts).find((type) => hostParts[type]?.isDefault) ?? "");
  const [name, setName] = useDraft(`${link.code} new game`);
  const { title = type, hint } = { ...hostParts[type]?.words };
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
        options={Object.entries(hostParts).map(([kind, part]) => [kind, part?.words.title ?? kind])}
        value={type}
        onChoose={setType}
      />
      {hint && <small>{hint}</small>}
      <Field label={words.gameName} placeholder={title} value={name} onText={setName} />
    </Form>
  );
}
