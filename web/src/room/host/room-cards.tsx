// The cards about the room itself: its projector, its name, and erasing it.

import { useState } from "preact/hooks";
import type { Scene } from "../../generated/room";
import { Confirm, Field, Form, useAction } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Choice, Problem } from "../../ui/parts";
import { type HostProps, hostParts } from "./parts";

const ROOM_SCENES: [Scene, string][] = [
  ["auto", "Automatic"],
  ["join", "Join code"],
];

export function Projector({ link, view }: HostProps) {
  const { game, isEvent } = view.room;
  const scenes = [
    ...ROOM_SCENES,
    ...(isEvent ? [["scoreboard", "Scoreboard"] as [Scene, string]] : []),
    ...((game && hostParts[game.type]?.scenes) ?? []),
  ];
  const { problem, run } = useAction();
  return (
    <section class="card stack projector">
      <div class="row spread">
        <h2>Projector</h2>
        <a class="button" href={`/r/${view.room.code}/screen`} target="_blank" rel="noreferrer">
          <Icon name="screen" />
          Open the projector
        </a>
      </div>
      <Choice
        label="The projector shows"
        options={scenes}
        value={view.room.scene}
        onChoose={(show) => run(() => link.send("room:screen", { show }))}
      />
      <Problem>{problem}</Problem>
    </section>
  );
}

export function RoomCare({ link, view }: HostProps) {
  const [title, setTitle] = useState<string>();
  async function rename() {
    const reply = await link.send("room:rename", { title });
    if (reply.ok) setTitle(undefined);
    return reply;
  }
  return (
    <section class="card stack">
      <h2>Room</h2>
      {title !== undefined && (
        <Form submit="Rename the room" tone="plain" onSubmit={rename} onCancel={() => setTitle(undefined)}>
          <Field label="Room name" focused value={title} onText={setTitle} />
        </Form>
      )}
      <div class="row fill">
        {title === undefined && (
          <button type="button" class="button" onClick={() => setTitle(view.room.title)}>
            Rename the room
          </button>
        )}
        <Confirm
          label="Clear all data"
          warning="Every name, team, pick and score is erased for good. The room is unlocked, so that players can join again. Its code and programme stay."
          onConfirm={() => link.send("room:clear")}
        />
        <Confirm
          label="Delete the room"
          warning="The room and everything in it is erased for good. Its code and posters stop working."
          onConfirm={() => link.send("room:delete")}
        />
      </div>
    </section>
  );
}
