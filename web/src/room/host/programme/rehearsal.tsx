// Trying a lesson alone: practice players come, and go again with their results.

import { Problem } from "../../../ui/basics";
import { afterSaving } from "../../../ui/editing";
import { Confirm, useAction } from "../../../ui/form";
import { Icon } from "../../../ui/icon";
import type { CardProps } from "../props";
import { words } from "../words/host";

export function Rehearse({ link }: CardProps) {
  const { problem, run } = useAction();
  return (
    <section class="card stack">
      <h2>{words.rehearse}</h2>
      <p class="soft">{words.rehearseHint}</p>
      <button type="button" class="button" onClick={() => run(() => link.send("rehearsal:start"))}>
        <Icon name="chip" />
        {words.addPractice}
      </button>
      <Problem>{problem}</Problem>
    </section>
  );
}

export function Rehearsing({ link }: CardProps) {
  return (
    <section class="tip stack">
      <h2>{words.rehearsing}</h2>
      <Confirm
        label={words.removePractice}
        warning={words.removePracticeWarning}
        onConfirm={() => link.send("rehearsal:end")}
      />
      <details>
        <summary>{words.startedWithBots}</summary>
        <Confirm
          label={words.keepResults}
          warning={words.keepResultsWarning}
          onConfirm={() => afterSaving(link, undefined, () => link.send("rehearsal:end", { keepResults: true }))}
        />
      </details>
    </section>
  );
}
