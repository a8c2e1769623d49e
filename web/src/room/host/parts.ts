import { byType, type HostPart } from "../../games/parts";
import type { HostView, LiveView, StaffView } from "../../generated/room";
import type { RoomLink, View } from "../../net/room-link";

export const hostParts = byType(
  import.meta.glob<() => HostPart>("../../games/*/host.tsx", { eager: true, import: "default" }),
);

/** What every card for a host or a scorer is given. */
export interface CardProps {
  link: RoomLink;
  view: View;
  staff: StaffView;
  live: LiveView;
}

export interface HostProps extends CardProps {
  host: HostView;
}
