// Lowest Unique Number on the host's page.

import { editsOf } from "../../net/edits";
import { BigButton } from "../../ui/form";
import type { GameProps, HostPart } from "../parts";
import { VoidNote } from "./rules";
import { Settings } from "./settings";
import { live, shared } from "./view";
import { words } from "./words/host";

function Progress(props: GameProps) {
  const { round } = shared(props);
  const { picked, playing } = live(props);
  const needed = round.rules.minPlayersForValidRound;
  if (round.phase !== "guessing") return <p class="headline display">{words.revealing(round.number)}</p>;
  return (
    <>
      <p class="headline display">{words.havePicked(picked, playing)}</p>
      {playing < needed && <p class="lede">{words.needsPicks(needed)}</p>}
      <VoidNote round={round} />
    </>
  );
}

function Step(props: GameProps) {
  const { number, phase, rules } = shared(props).round;
  const enough = live(props).picked >= rules.minPlayersForValidRound;
  const label = phase !== "guessing" ? words.nextRound : enough ? words.revealNow : words.skipRound;
  // Save a setting that was just typed first. If it is refused, go on anyway, so that the game is not held up.
  async function next() {
    await editsOf(props.link).flush();
    return props.link.send("game:next", { gameId: props.game.id, round: number, phase });
  }
  return props.view.host ? <BigButton icon="next" label={label} onPress={next} /> : null;
}

export default (): HostPart => ({
  words,
  Progress,
  Step,
  Settings,
  scenes: [
    ["results", words.results],
    ["leaderboard", words.leaderboard],
    ["history", words.history],
    ["debrief", words.debrief],
  ],
  tables: ["rounds", "players", "picks"],
  percentages: ["shareOfOnes", "likeTheory", "shareWithNoWinner"],
});
