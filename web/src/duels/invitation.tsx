// The card that shows friends' challenges.

import "./challenges.css";
import { useEffect } from "preact/hooks";
import type { Challenge } from "../generated/duels";
import { anyLink } from "../net/link";
import { Button, Name } from "../ui/basics";
import { Icon } from "../ui/icon";
import { words } from "./words/invitations";

const CHECK_EVERY_MS = 3000;

type Forget = { forget: (room: string) => void };

export function Invitations({ shown, forget }: { shown: Challenge[] } & Forget) {
  return (
    <div class="challenge card stack">
      {shown.map((challenge) => (
        <Invitation key={challenge.room_id} {...challenge} forget={forget} />
      ))}
    </div>
  );
}

function Invitation({ room_id, from, forget }: Challenge & Forget) {
  // It may be cancelled, expire, or be answered on another page.
  useEffect(() => {
    const check = async () => {
      const reply = await anyLink()?.send("challenge:open", { room_id });
      if (reply?.ok && !reply.open) forget(room_id);
    };
    void check();
    const timer = setInterval(check, CHECK_EVERY_MS);
    return () => clearInterval(timer);
  }, [room_id, forget]);
  function decline() {
    void anyLink()?.send("decline_challenge", { room_id });
    forget(room_id);
  }
  return (
    <div class="stack">
      <p class="display">
        <Icon name="swords" />
        <span>{words.challengesYou(<Name>{from}</Name>)}</span>
      </p>
      <div class="row fill">
        <a class="button primary" href={`/duel/${room_id}`}>
          {words.accept}
        </a>
        <Button label={words.decline} onClick={decline} />
      </div>
    </div>
  );
}
