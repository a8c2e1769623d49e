// Lowest Unique Number on the host's page.

import { BigStep } from "../../ui/form";
import type { GameProps, HostPart } from "../parts";
import { VoidNote } from "./rules";
import { Settings } from "./settings";
import { live, shared } from "./view";

function Progress(props: GameProps) {
  const { round } = shared(props);
  const { picked, playing } = live(props);
  const needed = round.rules.minPlayersForValidRound;
  if (round.phase !== "guessing") return <p class="headline display">Revealing round {round.number}</p>;
  return (
    <>
      <p class="headline display">
        {picked} of {playing} have picked
      </p>
      {playing < needed && <p class="lede">A round needs {needed} picks to count. You can lower that in Settings.</p>}
      <VoidNote round={round} />
    </>
  );
}

function Step(props: GameProps) {
  const { number, phase, rules } = shared(props).round;
  const enough = live(props).picked >= rules.minPlayersForValidRound;
  const label = phase !== "guessing" ? "Next round" : enough ? "Reveal now" : "Skip this round";
  const next = () => props.link.send("game:next", { gameId: props.game.id, round: number, phase });
  return props.view.host ? <BigStep icon="next" label={label} onStep={next} /> : null;
}

export default (): HostPart => ({
  title: "Lowest Unique Number",
  Progress,
  Step,
  Settings,
  scenes: [
    ["results", "Results"],
    ["leaderboard", "Leaderboard"],
    ["history", "History"],
    ["debrief", "Debrief"],
  ],
  tables: ["rounds", "players", "picks"],
  mirrored: true,
  finishing: "A round that is still open will not count.",
});
