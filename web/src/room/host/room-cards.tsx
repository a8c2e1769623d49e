// The cards about the room itself: its projector, its name, and erasing it.

import { useState } from "preact/hooks";
import type { Scene } from "../../generated/room";
import { Confirm, Field, Form, useAction } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Choice, Problem } from "../../ui/parts";
import { type HostProps, hostParts } from "./parts";
import { words } from "./words/host";

const roomScenes = (): [Scene, string][] => [
  ["auto", words.automatic],
  ["join", words.joinCode],
];

export function Projector({ link, view }: HostProps) {
  const { game, isEvent } = view.room;
  const scenes = [
    ...roomScenes(),
    ...(isEvent ? [["scoreboard", words.scoreboard] as [Scene, string]] : []),
    ...((game && hostParts[game.type]?.scenes) ?? []),
  ];
  const { problem, run } = useAction();
  return (
    <section class="card stack projector">
      <div class="row spread">
        <h2>{words.projector}</h2>
        <a class="button" href={`/r/${view.room.code}/screen`} target="_blank" rel="noreferrer">
          <Icon name="screen" />
          {words.openProjector}
        </a>
      </div>
      <Choice
        label={words.projectorShows}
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
      <h2>{words.room}</h2>
      {title !== undefined && (
        <Form submit={words.renameRoom} tone="plain" onSubmit={rename} onCancel={() => setTitle(undefined)}>
          <Field label={words.roomName} focused value={title} onText={setTitle} />
        </Form>
      )}
      <div class="row fill">
        {title === undefined && (
          <button type="button" class="button" onClick={() => setTitle(view.room.title)}>
            {words.renameRoom}
          </button>
        )}
        <Confirm label={words.clearRoom} warning={words.clearRoomWarning} onConfirm={() => link.send("room:clear")} />
        <Confirm
          label={words.deleteRoom}
          warning={words.deleteRoomWarning}
          onConfirm={() => link.send("room:delete")}
        />
      </div>
    </section>
  );
}
