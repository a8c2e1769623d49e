// Friends' challenges to a duel, over whichever page this device has open.

import "../games/duel/accent.css";
import "./challenges.css";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Challenge } from "../generated/duels";
import { anyLink, type Link } from "../net/link";
import { Button, Name } from "../ui/basics";
import { doNotDisturb } from "../ui/do-not-disturb";
import { Icon } from "../ui/icon";
import { words } from "./words/invitations";

const CHECK_EVERY_MS = 3000;
/** Any more wait until one of these is answered. */
const SHOWN_AT_ONCE = 3;

/** Each friend's latest challenge, in the order in which the friends came. */
const challenges = signal<Challenge[]>([]);

export function listenForChallenges(link: Link): void {
  link.hear("challenge", (heard) => {
    challenges.value = [...new Map([...challenges.value, heard].map((one) => [one.public_id, one])).values()];
  });
}

export function ChallengeToast() {
  const here = location.pathname.toUpperCase();
  const shown = challenges.value.filter(({ room_id }) => !doNotDisturb.value && !here.endsWith(room_id));
  return (
    <aside aria-live="polite" aria-label={words.challenges} data-game="duel">
      {shown.length > 0 && (
        <div class="challenge card stack">
          {shown.slice(0, SHOWN_AT_ONCE).map((challenge) => (
            <Invitation key={challenge.room_id} {...challenge} />
          ))}
        </div>
      )}
    </aside>
  );
}

function forget(room: string): void {
  challenges.value = challenges.value.filter(({ room_id }) => room_id !== room);
}

function Invitation({ room_id, from }: Challenge) {
  // It may be cancelled, expire, or be answered on another page.
  useEffect(() => {
    const check = async () => {
      const reply = await anyLink()?.send("challenge:open", { room_id });
      if (reply?.ok && !reply.open) forget(room_id);
    };
    void check();
    const timer = setInterval(check, CHECK_EVERY_MS);
    return () => clearInterval(timer);
  }, [room_id]);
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
