// The page that is shown outside a room: before entering, while connecting, or when the room is gone.

import type { ComponentChildren } from "preact";
import type { RoomLink } from "../net/room-link";
import { Brand, Notice, OfflineBanner } from "../ui/basics";
import { ThemeButton } from "../ui/theme";
import { words } from "./words/phone";

export function EntryPage(props: { online?: boolean; wide?: boolean; children: ComponentChildren }) {
  const { online = true, wide, children } = props;
  return (
    <>
      <OfflineBanner online={online} />
      <main class="entry-page stack" data-wide={wide}>
        <a class="entry-page-brand" href="/">
          <Brand />
        </a>
        {children}
      </main>
      <footer class="small-print row">
        <ThemeButton />
        <a href="/licenses.txt">{words.licences}</a>
      </footer>
    </>
  );
}

export function Connecting() {
  return (
    <Notice icon="wait" title={words.connecting}>
      <p>{words.checkWifi}</p>
    </Notice>
  );
}

export function RoomGone({ link }: { link: RoomLink }) {
  const outside = link.outside.value;
  const deleted = outside && "left" in outside;
  return (
    <Notice icon="flag" title={deleted ? words.roomDeleted : words.noSuchRoom}>
      <p>{deleted ? words.roomErased : words.checkCode}</p>
      <a class="button primary" href="/">
        {deleted ? words.backToStart : words.typeCode}
      </a>
    </Notice>
  );
}

/** For pages that need no name or passphrase: either they are still connecting, or the room is gone. */
export function NotEntered({ link }: { link: RoomLink }) {
  return <EntryPage online={link.online.value}>{link.isGone ? <RoomGone link={link} /> : <Connecting />}</EntryPage>;
}
