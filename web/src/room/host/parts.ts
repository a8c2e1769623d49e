import { byType, type HostPart } from "../../games/parts";
import type { HostView, LiveView } from "../../generated/room";
import type { RoomLink, View } from "../../net/room-link";

export const hostParts = byType(
  import.meta.glob<HostPart>("../../games/*/host.tsx", { eager: true, import: "default" }),
);

/** What every card on the host's page is given. */
export interface HostProps {
  link: RoomLink;
  view: View;
  host: HostView;
  live: LiveView;
}
