// A friend's challenge to a duel, over whichever page this device has open.

import { engaged } from "../net/engaged";
import { challenge } from "../net/link";
import { Icon } from "../ui/icon";
import { Name } from "../ui/parts";

export function ChallengeToast() {
  const open = challenge.value;
  const shown = open && !engaged.value && !location.pathname.toUpperCase().endsWith(open.room_id);
  function decline() {
    void open?.link.send("decline_challenge", { room_id: open.room_id });
    challenge.value = undefined;
  }
  return (
    <aside aria-live="polite" aria-label="Challenges" data-game="duel">
      {shown && (
        <div class="challenge card stack">
          <p class="display">
            <Icon name="swords" />
            <span>
              <Name>{open.from}</Name> challenges you to Digit Duel
            </span>
          </p>
          <div class="row fill">
            <a class="button primary" href={`/duel/${open.room_id}`}>
              Accept
            </a>
            <button type="button" class="button" onClick={decline}>
              No thanks
            </button>
          </div>
        </div>
      )}
    </aside>
  );
}
