// Lowest Unique Number on a player's phone.

import "./play.css";
import "./results.css";
import "./tables.css";
import type { PhonePart } from "../parts";
import { Clock } from "./clock";
import { HistoryTab } from "./history-tab";
import { Leaderboard } from "./leaderboard";
import { picks } from "./pending-pick";
import { Pick } from "./pick";
import { Results } from "./results";
import { Status } from "./status";
import { shared } from "./view";
import { words } from "./words/play";

export default (): PhonePart => ({
  tabs: [
    { id: "pick", label: words.pickTab, icon: "grid", Panel: Pick },
    { id: "results", label: words.resultsTab, icon: "play", Panel: Results },
    { id: "leaderboard", label: words.leaderboardTab, icon: "trophy", Panel: Leaderboard },
    { id: "history", label: words.historyTab, icon: "chart", Panel: HistoryTab },
  ],
  autoTab(props) {
    const { number, phase, afterVoid } = shared(props).round;
    const tab = props.game.status === "past" ? "leaderboard" : phase === "reveal" ? "results" : "pick";
    // The scores change just as the next round opens, so a player who is looking at them is not moved.
    const keep = tab === "pick" && number > 1 && !afterVoid ? ["leaderboard", "history"] : [];
    return { tab, changeKey: `${props.game.id} ${number}`, keep };
  },
  Clock,
  Status,
  renaming(props) {
    const { confirmed, tap } = picks(props);
    const number = tap && !tap.refused ? tap.number : confirmed;
    return shared(props).round.phase === "guessing" && number !== undefined ? words.renamingDrops(number) : undefined;
  },
});
