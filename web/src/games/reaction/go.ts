// The GO signal. It is an event and not part of any view, and may arrive before the view of its round.

import { signal } from "@preact/signals";
import type { Events } from "../../generated/protocol";
import type { RoomLink } from "../../net/room-link";

/** The latest round's GO, as this page first got it. `again` means that an earlier connection was sent it first. */
export const latestGo = signal<Events["game:go"] | undefined>(undefined);

export function listenForGo(link: RoomLink): void {
  link.hear("game:go", (go) => {
    if (go.goTime !== latestGo.value?.goTime) latestGo.value = go;
  });
}
