// Friends' challenges to a duel, over whichever page this device has open.

import "../games/duel/accent.css";
import { signal } from "@preact/signals";
import type { Challenge } from "../generated/duels";
import type { Link } from "../net/link";
import { doNotDisturb } from "../ui/do-not-disturb";
import { lazy } from "../ui/lazy";
import { words } from "./words/invitations";

/** Any more wait until one of these is answered. */
const SHOWN_AT_ONCE = 3;
const Invitations = lazy(async () => (await import("./invitation")).Invitations, "unannounced");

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
      {shown.length > 0 && <Invitations shown={shown.slice(0, SHOWN_AT_ONCE)} forget={forget} />}
    </aside>
  );
}

function forget(room: string): void {
  challenges.value = challenges.value.filter(({ room_id }) => room_id !== room);
}
