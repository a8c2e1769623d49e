// Trying a lesson alone: practice players come, and go again with their results.

import { Confirm, useAction } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/parts";
import type { CardProps } from "./parts";

export function Rehearse({ link }: CardProps) {
  const { problem, run } = useAction();
  return (
    <section class="card stack">
      <h2>Rehearse</h2>
      <p class="soft">Bots play every game with you. Afterwards, the room goes back to how it is now.</p>
      <button type="button" class="button" onClick={() => run(() => link.send("rehearsal:start"))}>
        <Icon name="chip" />
        Add practice players
      </button>
      <Problem>{problem}</Problem>
    </section>
  );
}

export function Rehearsing({ link }: CardProps) {
  return (
    <section class="tip stack">
      <h2>This is a rehearsal</h2>
      <Confirm
        label="Remove practice players"
        warning="Everything played since they came is undone, real players’ results too. Settings, teams and real players stay."
        onConfirm={() => link.send("rehearsal:end")}
      />
      <details>
        <summary>Did the real lesson start with the bots still in?</summary>
        <Confirm
          label="Keep the results"
          warning="The bots leave, and every round stays as it was played. Scores that they made up in points games go."
          onConfirm={() => link.send("rehearsal:end", { keepResults: true })}
        />
      </details>
    </section>
  );
}
