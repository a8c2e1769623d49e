// What pages look like outside a room: at the door, on the way in, or when it is gone.

import type { ComponentChildren } from "preact";
import type { RoomLink } from "../net/room-link";
import { Brand, Notice, OfflineBanner } from "../ui/parts";

export function Doorway({ online = true, children }: { online?: boolean; children: ComponentChildren }) {
  return (
    <>
      <OfflineBanner online={online} />
      <main class="doorway stack">
        <a class="doorway-brand" href="/">
          <Brand />
        </a>
        {children}
      </main>
    </>
  );
}

export function Connecting() {
  return (
    <Notice icon="wait" title="Connecting…">
      <p>If this takes long, check that you are on the same Wi-Fi as the host.</p>
    </Notice>
  );
}

export function Gone({ link }: { link: RoomLink }) {
  const outside = link.outside.value;
  const deleted = outside && "left" in outside;
  return (
    <Notice icon="flag" title={deleted ? "This room has been deleted" : "No room has that code"}>
      <p>{deleted ? "Its names and scores have been erased." : "Check the six letters on the big screen."}</p>
      <a class="button primary" href="/">
        {deleted ? "Back to the start" : "Type a code"}
      </a>
    </Notice>
  );
}

/** For pages that need no name or passphrase, and so can only be on their way in or too late. */
export function NotIn({ link }: { link: RoomLink }) {
  return <Doorway online={link.online.value}>{link.isGone ? <Gone link={link} /> : <Connecting />}</Doorway>;
}
