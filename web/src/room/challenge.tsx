// A friend's challenge to a duel, over whichever page this device has open.

import { useEffect } from "preact/hooks";
import { engaged } from "../net/engaged";
import { anyLink, challenge } from "../net/link";
import { Icon } from "../ui/icon";
import { Name } from "../ui/parts";
import { words } from "./words/phone";

const CHECK_EVERY_MS = 3000;

export function ChallengeToast() {
  const open = challenge.value;
  const shown = open && !engaged.value && !location.pathname.toUpperCase().endsWith(open.room_id);
  // It may be cancelled, expire, or be answered on another page.
  useEffect(() => {
    if (!shown) return;
    const check = async () => {
      const reply = await anyLink()?.send<{ open: boolean }>("challenge:open", { room_id: open.room_id });
      if (reply?.ok && !reply.open && challenge.value === open) challenge.value = undefined;
    };
    void check();
    const timer = setInterval(check, CHECK_EVERY_MS);
    return () => clearInterval(timer);
  }, [open, shown]);
  function decline() {
    void anyLink()?.send("decline_challenge", { room_id: open?.room_id });
    challenge.value = undefined;
  }
  return (
    <aside aria-live="polite" aria-label={words.challenges} data-game="duel">
      {shown && (
        <div class="challenge card stack">
          <p class="display">
            <Icon name="swords" />
            <span>{words.challengesYou(<Name>{open.from}</Name>)}</span>
          </p>
          <div class="row fill">
            <a class="button primary" href={`/duel/${open.room_id}`}>
              {words.accept}
            </a>
            <button type="button" class="button" onClick={decline}>
              {words.decline}
            </button>
          </div>
        </div>
      )}
    </aside>
  );
}
