// Notices when the server should have said something by now.

import { useEffect } from "preact/hooks";
import { serverTime } from "./clock";
import type { RoomLink } from "./room-link";

/** In a full hall, the last phone hears this much later than the first. */
const GRACE_MS = 2500;

/** `due` is a time of the server's, by which the view will have changed it. */
export function useDue(link: RoomLink, due: number | null): void {
  useEffect(() => {
    if (due === null) return;
    const timer = setTimeout(() => link.check(), Math.max(0, due - serverTime.peek()) + GRACE_MS);
    return () => clearTimeout(timer);
  }, [link, due]);
}
