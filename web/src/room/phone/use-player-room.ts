// `useRoom` for a phone that plays: each game also gets to listen for its own events.

import { useLayoutEffect } from "preact/hooks";
import { phoneParts } from "../../games/phone-parts";
import type { RoomLink } from "../../net/room-link";
import { useListener } from "../../ui/use-listener";
import { useRoom } from "../use-room";

export function usePlayerRoom(code: string, entry: "room:join" | "team:join"): RoomLink {
  const link = useRoom(code, entry);
  useLayoutEffect(() => {
    for (const part of Object.values(phoneParts)) part?.listen?.(link);
  }, [link]);
  // A game's signal goes to a device's newest connection, so with two tabs open the one in front enters again.
  useListener("focus", () => link.reenter());
  return link;
}
