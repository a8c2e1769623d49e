// The scoreboard for the staff: the freeze, the podium, and bonuses.

import { useState } from "preact/hooks";
import type { BonusRow, SheetRow } from "../../generated/room";
import { useDraft } from "../../net/drafts";
import type { View } from "../../net/room-link";
import { type Page, useQuery } from "../../net/use-query";
import { parseNumber, plain } from "../../text/typed-numbers";
import { afterSaving } from "../../ui/editing";
import { BigStep, Field, Form, type Outcome, Select, useAction } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Pager } from "../../ui/pager";
import { Choice, Name, Problem } from "../../ui/parts";
import { Scoreboard } from "../board/scoreboard";
import type { CardProps } from "./parts";
import { words } from "./words/host";

const EMPTY_PODIUM = 4;
const kinds = (): [number, string][] => [
  [1, words.bonus],
  [-1, words.penalty],
];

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
  async function countAndStart(): Promise<Outcome> {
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
  async function askOrStart(): Promise<Outcome> {
    if (heldBack.length === 0) return start();
    setAsking(true);
    return { ok: true };
  }
  if (!asking || heldBack.length === 0) return <BigStep icon="trophy" label={words.startPodium} onStep={askOrStart} />;
  return (
    <div class="confirm stack">
      <HeldBack view={view} />
      <BigStep icon="trophy" label={words.countAndStart} onStep={countAndStart} />
      <div class="row fill">
        <button type="button" class="button" onClick={() => run(start)}>
          {words.startWithout}
        </button>
        <button type="button" class="button" onClick={() => setAsking(false)}>
          {words.notYet}
        </button>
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
    <BigStep icon="flag" label={words.showFullTable} onStep={show(null)} />
  ) : (
    <BigStep icon="trophy" label={label} onStep={show(next)} />
  );
}

export function Finale({ link, view }: CardProps) {
  const { problem, run } = useAction();
  const { frozen, podium } = view.board;
  return (
    <section class="card stack run">
      <h2>{words.bigReveal}</h2>
      <p class="soft">{words.bigRevealHint}</p>
      {podium && <HeldBack view={view} />}
      <PodiumStep link={link} view={view} />
      {podium?.next ? (
        <button type="button" class="button" onClick={() => run(() => link.send("board:podium", { from: null }))}>
          {words.stopPodium}
        </button>
      ) : (
        <button type="button" class="button" onClick={() => run(() => link.send("board:freeze", { frozen: !frozen }))}>
          <Icon name="lock" />
          {frozen ? words.unfreeze : words.freeze}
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
        <h2>{words.standings}</h2>
        <a class="button" href={`/r/${link.code}/scores`} target="_blank" rel="noreferrer">
          {words.publicPage}
        </a>
      </div>
      {view.board.frozen && <p class="tip">{words.realTable}</p>}
      <Scoreboard link={link} view={view} live />
    </section>
  );
}

export function Bonuses({ link }: CardProps) {
  const entrants = useQuery<Page<SheetRow>>(link, "score:list", {})?.rows ?? [];
  const [offset, setOffset] = useState(0);
  const bonuses = useQuery<Page<BonusRow>>(link, "bonus:list", { offset });
  const [chosen, setTeamId] = useDraft(`${link.code} bonus for`);
  const teamId = entrants.some((row) => row.teamId === chosen) ? chosen : "";
  const [penalty, setPenalty] = useDraft(`${link.code} bonus sign`);
  const sign = penalty ? -1 : 1;
  const [amount, setAmount] = useDraft(`${link.code} bonus points`);
  const [reason, setReason] = useDraft(`${link.code} bonus reason`);
  const { problem, run } = useAction();

  async function add() {
    const points = parseNumber(amount);
    if (!teamId) return { ok: false, message: words.chooseRecipient } as const;
    if (!(points > 0)) return { ok: false, message: words.pointsShape } as const;
    const reply = await link.add("bonus:add", { teamId, points: sign * points, reason });
    if (reply.ok) for (const clear of [setAmount, setReason]) clear("");
    return reply;
  }
  return (
    <section class="card stack">
      <h2>{words.bonuses}</h2>
      <Form submit={sign > 0 ? words.giveBonus : words.givePenalty} tone="plain" onSubmit={add}>
        <Choice
          label={words.kind}
          options={kinds()}
          value={sign}
          onChoose={(sign) => setPenalty(sign < 0 ? "-" : "")}
        />
        <div class="fields">
          <Select
            label={words.recipient}
            names
            options={[["", words.choose], ...entrants.map((row): [string, string] => [row.teamId, row.teamName])]}
            value={teamId}
            onChoose={setTeamId}
          />
          <Field label={words.points} inputMode="decimal" value={amount} onText={setAmount} />
        </div>
        <Field label={words.reason} value={reason} onText={setReason} />
      </Form>
      <ul class="roster">
        {bonuses?.rows.map(({ bonusId, teamName, points, reason }) => (
          <li key={bonusId} class="log-line">
            <p>
              <b>
                {points > 0 ? "+" : "−"}
                {plain(Math.abs(points))} <Name>{teamName}</Name>
              </b>
              <small translate={false}>{reason}</small>
            </p>
            <button type="button" class="button" onClick={() => run(() => link.send("bonus:remove", { bonusId }))}>
              {words.takeBack}
            </button>
          </li>
        ))}
      </ul>
      <Problem>{problem}</Problem>
      <Pager offset={offset} total={bonuses?.total} onMove={setOffset} />
    </section>
  );
}
