// A Digit Duel tournament on a player's phone. The board's code is fetched when it is needed.

import "./accent.css";
import { withExtras } from "../../ui/extras";
import { lazy } from "../../ui/lazy";
import type { PhonePart } from "../parts";
import { Clock } from "./clock";
import { isOver, personal, shared } from "./view";
import { words } from "./words/tabs";

const panels = () => import("./panels");
const Table = lazy(async () => (await panels()).TablePanel);

export default (): PhonePart => ({
  tabs: [
    { id: "match", label: words.match, icon: "swords", Panel: lazy(async () => (await panels()).MatchPanel) },
    { id: "table", label: words.table, icon: "trophy", Panel: withExtras(["game.top", "game.bracket"], Table) },
  ],
  autoTab(props) {
    const { round } = shared(props);
    const watching = round > 0 && !personal(props).match;
    return {
      tab: watching || props.game.status === "past" ? "table" : "match",
      changeKey: `${props.game.id} ${round}`,
    };
  },
  Clock,
  Status: () => null,
  renaming: (props) => (personal(props).row && !isOver(props) ? words.renaming : undefined),
});
