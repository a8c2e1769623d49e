// A new room's code and passphrase, for a host whose browser will not remember them.

import "./write-down.css";
import { useEffect, useRef } from "preact/hooks";
import { goTo } from "../../storage/storage";
import { Button, RoomCode } from "../../ui/basics";
import { words } from "./words/home";

export function WriteDown({ room, passphrase }: { room: string; passphrase: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that had the focus has gone, and on a phone this card may start out of sight.
  useEffect(() => heading.current?.focus(), []);
  return (
    <section class="card stack write-down">
      <h2 ref={heading} tabIndex={-1}>
        {words.writeDown}
      </h2>
      <p class="soft">{words.nothingSaved}</p>
      <dl>
        <dt>{words.roomCode}</dt>
        <dd>
          <RoomCode code={room} />
        </dd>
        <dt>{words.passphrase}</dt>
        <dd>
          <code translate={false}>{passphrase}</code>
        </dd>
      </dl>
      <Button primary label={words.goToRoom} onClick={() => goTo(`/r/${room}/host`)} />
    </section>
  );
}
