// Lowest Unique Number on the host's page.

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

export default {
  title: "Lowest Unique Number",
  next(props) {
    const { number, phase, rules } = shared(props).round;
    const enough = live(props).picked >= rules.minPlayersForValidRound;
    const label = phase !== "guessing" ? "Next round" : enough ? "Reveal now" : "Skip this round";
    return { label, seen: { round: number, phase } };
  },
  Progress,
  Settings,
} satisfies HostPart;
