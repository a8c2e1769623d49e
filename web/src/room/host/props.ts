import type { HostView, LiveView, StaffView } from "../../generated/room";
import type { RoomLink, View } from "../../net/room-link";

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
