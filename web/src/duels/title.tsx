// The duel's name, drawn as a logo.

import { Icon } from "../ui/icon";
import { words } from "./words/lobby";

export function Title() {
  return (
    <span class="duel-title display">
      <span>{words.titleHalves[0]}</span> <Icon name="swords" /> <span>{words.titleHalves[1]}</span>
    </span>
  );
}
