// The reaction game on a team's or a player's phone. Its code is fetched when the game comes on.

import "./accent.css";
import type { Shared } from "../../generated/reaction";
import { lazy } from "../../ui/lazy";
import type { GameProps, PhonePart } from "../parts";
import { listenForGo } from "./go";
import { words } from "./words/tabs";

const parts = () => import("./play");

export default (): PhonePart => ({
  tabs: [
    { id: "play", label: words.play, icon: "bolt", Panel: lazy(async () => (await parts()).Play) },
    {
      id: "times",
      label: words.times,
      icon: "chart",
      Panel: lazy<GameProps>(async () => (await import("./by-round")).ByRound),
    },
  ],
  autoTab: (props) => ({ tab: "play", changeKey: `${props.game.id} ${(props.view.game as Shared).last?.number}` }),
  Clock: lazy(async () => (await parts()).Clock, "unannounced"),
  Status: lazy(async () => (await parts()).Race, "unannounced"),
  listen: listenForGo,
  takesTeamPhones: true,
});
