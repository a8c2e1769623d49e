// The GO signal. It is an event and not part of any view, and may arrive before the view of its round.

import { signal } from "@preact/signals";
import type { RoomLink } from "../../net/room-link";

interface Go {
  round: number;
  goTime: number;
  /** An earlier connection was sent it first. */
  again?: boolean;
}

/** The latest round's GO, as this page first got it. */
export const latestGo = signal<Go | undefined>(undefined);

export function listenForGo(link: RoomLink): void {
  link.hear("game:go", (go: Go) => {
    if (go.goTime !== latestGo.value?.goTime) latestGo.value = go;
  });
}
