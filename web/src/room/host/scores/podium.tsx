// Freezing the scoreboard, and revealing the podium one place at a time.

import { useState } from "preact/hooks";
import type { View } from "../../../net/room-link";
import { Button, Card, Name, Problem } from "../../../ui/basics";
import { afterSaving } from "../../../ui/editing";
import { type ActionResult, BigButton, useAction } from "../../../ui/form";
import type { CardProps } from "../props";
import { words } from "../words/host";

const EMPTY_PODIUM = 4;

const heldBackGames = ({ staff }: View) => staff?.games.filter(({ settings }) => !settings.showOnDashboard) ?? [];

function HeldBack({ view }: { view: View }) {
  const names = heldBackGames(view).map(({ name }) => name);
  return names.length > 0 ? <p role="alert">{words.heldBackWarning(<Name>{names.join(", ")}</Name>)}</p> : null;
}

/** A game that is held back is in no total, so it could crown the wrong team. The host is asked first. */
function StartPodium({ link, view }: Pick<CardProps, "link" | "view">) {
  const heldBack = heldBackGames(view);
  const [asking, setAsking] = useState(false);
  const { problem, run } = useAction();
  const start = () => afterSaving(link, undefined, () => link.send("board:podium", { from: EMPTY_PODIUM }));
  async function countAndStart(): Promise<ActionResult> {
    // Frozen first, or the table would give the result away before the podium does.
    const steps = heldBack.map(
      ({ id }) =>
        () =>
          link.send("game:configure", { gameId: id, settings: { showOnDashboard: true } }),
    );
    for (const step of [start, ...steps]) {
      const outcome = await step();
      if (!outcome.ok) return outcome;
    }
    return { ok: true };
  }
  async function askOrStart(): Promise<ActionResult> {
    if (heldBack.length === 0) return start();
    setAsking(true);
    return { ok: true };
  }
  if (!asking || heldBack.length === 0)
    return <BigButton icon="trophy" label={words.startPodium} onPress={askOrStart} />;
  return (
    <div class="confirm stack">
      <HeldBack view={view} />
      <BigButton icon="trophy" label={words.countAndStart} onPress={countAndStart} />
      <div class="row fill">
        <Button label={words.startWithout} onClick={() => run(start)} />
        <Button label={words.notYet} onClick={() => setAsking(false)} />
      </div>
      <Problem>{problem}</Problem>
    </div>
  );
}

export function PodiumStep({ link, view }: Pick<CardProps, "link" | "view">) {
  const next = view.board.podium?.next;
  const show = (from: number | null) => () => link.send("board:podium", { from });
  if (next === undefined) return <StartPodium link={link} view={view} />;
  const label = next === 1 ? words.revealWinner : next === 2 ? words.revealSecond : words.revealThird;
  return next === null ? (
    <BigButton icon="flag" label={words.showFullTable} onPress={show(null)} />
  ) : (
    <BigButton icon="trophy" label={label} onPress={show(next)} />
  );
}

export function PodiumCard({ link, view }: CardProps) {
  const { problem, run } = useAction();
  const { frozen, podium } = view.board;
  return (
    <Card title={words.bigReveal} class="run">
      <p class="soft">{words.bigRevealHint}</p>
      {podium && <HeldBack view={view} />}
      <PodiumStep link={link} view={view} />
      {podium?.next ? (
        <Button label={words.stopPodium} onClick={() => run(() => link.send("board:podium", { from: null }))} />
      ) : (
        <Button
          icon="lock"
          label={frozen ? words.unfreeze : words.freeze}
          onClick={() => run(() => link.send("board:freeze", { frozen: !frozen }))}
        />
      )}
      <Problem>{problem}</Problem>
    </Card>
  );
}
