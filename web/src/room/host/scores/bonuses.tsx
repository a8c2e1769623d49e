// Giving bonuses and penalties, and taking them back.

import { useState } from "preact/hooks";
import { useQuery } from "../../../net/use-query";
import { useDraft } from "../../../storage/drafts";
import { parseNumber, typableNumber } from "../../../text/typed-numbers";
import { Button, Card, Choice, Name, Problem } from "../../../ui/basics";
import { Field, Form, Select, useAction } from "../../../ui/form";
import { Pager } from "../../../ui/pager";
import type { CardProps } from "../props";
import { words } from "../words/host";

const kinds = (): [number, string][] => [
  [1, words.bonus],
  [-1, words.penalty],
];

export function Bonuses({ link }: CardProps) {
  const entrants = useQuery(link, "score:list", {})?.rows ?? [];
  const [offset, setOffset] = useState(0);
  const bonuses = useQuery(link, "bonus:list", { offset });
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
    <Card title={words.bonuses}>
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
                {typableNumber(Math.abs(points))} <Name>{teamName}</Name>
              </b>
              <small translate={false}>{reason}</small>
            </p>
            <Button label={words.takeBack} onClick={() => run(() => link.send("bonus:remove", { bonusId }))} />
          </li>
        ))}
      </ul>
      <Problem>{problem}</Problem>
      <Pager offset={offset} total={bonuses?.total} onMove={setOffset} />
    </Card>
  );
}
