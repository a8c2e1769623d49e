// The line under every tab that says whether the pick is safe.

import { Icon, type IconName } from "../../ui/icon";
import type { GameProps } from "../parts";
import { picks } from "./pending-pick";
import { shared } from "./view";
import { words } from "./words/play";

export function Status(props: GameProps) {
  const { round } = shared(props);
  if (round.phase === "idle") return null;
  const [tone, icon, text, note] = describe(props);
  return (
    <p class="lun-status" data-tone={tone} role="status">
      <Icon name={icon} />
      <strong class="display">{text}</strong> <span>{note}</span>
    </p>
  );
}

function describe(props: GameProps): [tone: string, icon: IconName, text: string, note: string] {
  const { round } = shared(props);
  const { confirmed, tap } = picks(props);
  const standing = confirmed === undefined ? "" : words.stillStands(confirmed);
  if (tap?.refused) return ["bad", "cross", words.didNotCount(tap.number), standing || tap.refused];
  if (tap) return ["wait", "wait", words.sending(tap.number), standing || words.notSaved];
  if (confirmed !== undefined)
    return ["good", "check", words.yourPick(confirmed), round.phase === "guessing" ? words.confirmed : words.lockedIn];
  if (round.phase === "reveal") return ["idle", "wait", words.noPick, words.inRound(round.number + 1)];
  return ["idle", "grid", words.noPickYet, words.chooseUpTo(round.rules.maxNumber)];
}
