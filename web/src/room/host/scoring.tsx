// The scoreboard for the staff: the freeze, the podium, and bonuses.

import { useState } from "preact/hooks";
import type { BonusRow, SheetRow } from "../../generated/room";
import { type Page, useQuery } from "../../net/use-query";
import { BigStep, Field, Form, parseNumber, Select, useAction } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Pager } from "../../ui/pager";
import { Choice, Name, Problem } from "../../ui/parts";
import { Scoreboard } from "../board/scoreboard";
import type { CardProps } from "./parts";

const PLACES = ["", "the winner", "second place", "third place"];
const EMPTY_PODIUM = 4;
const KINDS: [number, string][] = [
  [1, "Bonus"],
  [-1, "Penalty"],
];

export function PodiumStep({ link, view }: Pick<CardProps, "link" | "view">) {
  const next = view.board.podium?.next;
  const show = (from: number | null) => () => link.send("board:podium", { from });
  if (next === undefined) return <BigStep icon="trophy" label="Start the podium" onStep={show(EMPTY_PODIUM)} />;
  return next === null ? (
    <BigStep icon="flag" label="Show the full table" onStep={show(null)} />
  ) : (
    <BigStep icon="trophy" label={`Reveal ${PLACES[next]}`} onStep={show(next)} />
  );
}

export function Finale({ link, view }: CardProps) {
  const { problem, run } = useAction();
  const { frozen, podium } = view.board;
  return (
    <section class="card stack run">
      <h2>The big reveal</h2>
      <p class="soft">
        Freeze the table before the last games to keep the suspense. The podium then reveals one place at a time.
      </p>
      <PodiumStep link={link} view={view} />
      {podium?.next ? (
        <button type="button" class="button" onClick={() => run(() => link.send("board:podium", { from: null }))}>
          Stop the podium
        </button>
      ) : (
        <button type="button" class="button" onClick={() => run(() => link.send("board:freeze", { frozen: !frozen }))}>
          <Icon name="lock" />
          {frozen ? "Unfreeze the table" : "Freeze the table"}
        </button>
      )}
      <Problem>{problem}</Problem>
    </section>
  );
}

export function LiveTable({ link, view }: CardProps) {
  return (
    <section class="card stack live-table">
      <div class="row spread">
        <h2>Standings</h2>
        <a class="button" href={`/r/${link.code}/scores`} target="_blank" rel="noreferrer">
          Public page
        </a>
      </div>
      {view.board.frozen && <p class="tip">The room sees the frozen table. This is the real one.</p>}
      <Scoreboard link={link} view={view} live />
    </section>
  );
}

export function Bonuses({ link }: CardProps) {
  const entrants = useQuery<Page<SheetRow>>(link, "score:list", {})?.rows ?? [];
  const [offset, setOffset] = useState(0);
  const bonuses = useQuery<Page<BonusRow>>(link, "bonus:list", { offset });
  const [teamId, setTeamId] = useState("");
  const [sign, setSign] = useState(1);
  const [amount, setAmount] = useState("");
  const [reason, setReason] = useState("");
  const { problem, run } = useAction();

  async function add() {
    const points = parseNumber(amount);
    if (!teamId) return { ok: false, message: "Choose who gets it." } as const;
    if (!(points > 0)) return { ok: false, message: "Points must be a number above 0." } as const;
    const reply = await link.send("bonus:add", { teamId, points: sign * points, reason });
    if (reply.ok) for (const clear of [setAmount, setReason]) clear("");
    return reply;
  }
  return (
    <section class="card stack">
      <h2>Bonuses and penalties</h2>
      <Form submit={sign > 0 ? "Give the bonus" : "Give the penalty"} tone="plain" onSubmit={add}>
        <Choice label="Kind" options={KINDS} value={sign} onChoose={setSign} />
        <div class="fields">
          <Select
            label="For"
            options={[["", "Choose…"], ...entrants.map((row): [string, string] => [row.teamId, row.teamName])]}
            value={teamId}
            onChoose={setTeamId}
          />
          <Field label="Points" inputMode="decimal" value={amount} onText={setAmount} />
        </div>
        <Field label="Reason" value={reason} onText={setReason} />
      </Form>
      <ul class="roster">
        {bonuses?.rows.map(({ bonusId, teamName, points, reason }) => (
          <li key={bonusId} class="log-line">
            <p>
              <b>
                {points > 0 ? `+${points}` : `−${-points}`} <Name>{teamName}</Name>
              </b>
              <small>{reason}</small>
            </p>
            <button type="button" class="button" onClick={() => run(() => link.send("bonus:remove", { bonusId }))}>
              Take back
            </button>
          </li>
        ))}
      </ul>
      <Problem>{problem}</Problem>
      <Pager offset={offset} total={bonuses?.total} onMove={setOffset} />
    </section>
  );
}
