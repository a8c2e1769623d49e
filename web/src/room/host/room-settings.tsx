// Renaming the room, clearing it and deleting it.

import type { Editable } from "../../net/edits";
import { EditField, SaveStatus } from "../../ui/editing";
import { Confirm } from "../../ui/form";
import type { HostProps } from "./props";
import { words } from "./words/host";

export function RoomSettings({ link, view }: HostProps) {
  const title: Editable = {
    key: "room title",
    label: words.roomName,
    read: (title) => ({ name: "room:rename", data: { title } }),
  };
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{words.room}</h2>
        <SaveStatus link={link} prefix={title.key} />
      </div>
      <EditField link={link} field={title} stored={view.room.title} label={words.roomName} />
      <div class="row fill">
        <Confirm
          label={words.clearRoom}
          warning={words.clearRoomWarning}
          onConfirm={() => link.send("room:clear", {})}
        />
        <Confirm
          label={words.deleteRoom}
          warning={words.deleteRoomWarning}
          onConfirm={() => link.send("room:delete", {})}
        />
      </div>
    </section>
  );
}
