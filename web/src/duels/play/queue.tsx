// Waiting for a stranger: the whole of the Play tab, and a strip above the others.

import type { Reply } from "../../net/link";
import { Button, Notice, Problem } from "../../ui/basics";
import { BigButton } from "../../ui/form";
import { words } from "../words/lobby";
import type { Queue } from "./use-queue";

export function Searching({ queue, onComputer }: { queue: Queue; onComputer: () => Promise<Reply> }) {
  const { offered, problem, leave } = queue;
  return (
    <div class="duel-searching" data-searching={!problem}>
      <Notice icon="swords" title={problem ? words.notQueued : words.finding}>
        <Problem>{problem}</Problem>
        {!problem && <p role="status">{offered ? words.nobodyElse : words.someoneSimilar}</p>}
        {offered && <BigButton icon="chip" label={words.playComputer} onPress={onComputer} />}
        <Button label={problem ? words.back : words.cancel} onClick={leave} />
      </Notice>
    </div>
  );
}

export function QueueStrip({ queue: { joined, problem, leave } }: { queue: Queue }) {
  return joined ? (
    <div class="row spread duel-queued">
      <b role="status">{problem ?? words.finding}</b>
      <Button label={problem ? words.dismiss : words.cancel} onClick={leave} />
    </div>
  ) : null;
}
