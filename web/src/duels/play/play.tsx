// The Play tab: playing a stranger, the computer or a friend, and typing a friend's code.

import { useState } from "preact/hooks";
import { levelOptions } from "../../games/duel/options";
import { type Reply, requestId } from "../../net/link";
import type { Args } from "../../net/protocol";
import { useDraft } from "../../storage/drafts";
import { plainCode } from "../../text/typed";
import { Button, Choice, Name, Problem, RoomCode } from "../../ui/basics";
import { Field, Form, useAction } from "../../ui/form";
import type { LobbyProps } from "../lobby";
import { Title } from "../title";
import { words } from "../words/lobby";
import { Searching } from "./queue";
import { RulesForm, toSettings, useChosenRules } from "./rules-form";
import type { Queue } from "./use-queue";

type MatchCommand = "create_ai_match" | "create_private_match" | "challenge_friend";

export function Play({ link, profile, onMatch, queue }: LobbyProps & { queue: Queue }) {
  const [rules, changeRules] = useChosenRules();
  // The same request id is used for every try, so that a lost answer cannot create two matches.
  const [attempt] = useState(requestId);
  const { problem, run } = useAction();
  const settings = toSettings(rules);

  async function create<Name extends MatchCommand>(name: Name, fields: Args<Name>): Promise<Reply> {
    const request = { ...fields, settings };
    const reply = await link.send<MatchCommand>(name, {
      ...request,
      requestId: attempt + JSON.stringify(request),
    });
    if (reply.ok) onMatch(reply.room_id);
    return reply;
  }
  const playComputer = () => create("create_ai_match", {});

  if (queue.joined) return <Searching queue={queue} onComputer={playComputer} />;
  return (
    <div class="stack duel-column">
      <Title />
      {profile.open.map(({ code, stage, opponent }) => (
        <a key={code} class="button duel-open" href={`/duel/${code}`}>
          <span>
            {stage === "playing"
              ? words.returnToMatch
              : opponent === null
                ? words.stillWaiting
                : words.matchIsReady(<Name>{opponent}</Name>)}
          </span>
          <RoomCode code={code} />
        </a>
      ))}
      <RulesForm rules={rules} onChange={changeRules} />
      <Problem>{problem}</Problem>
      <Button primary icon="swords" label={words.findOpponent} onClick={() => queue.join(settings)} />
      <section class="card stack">
        <Button icon="chip" label={words.playComputer} onClick={() => run(playComputer)} />
        <small>{words.howWell}</small>
        <Choice
          label={words.computerIs}
          options={levelOptions()}
          value={rules.ai}
          onChoose={(ai) => changeRules({ ai })}
        />
      </section>
      <section class="card stack">
        <Button icon="person" label={words.invite} onClick={() => run(() => create("create_private_match", {}))} />
        <MatchCodeForm
          onMatch={onMatch}
          onFriend={(public_id) => create("challenge_friend", { public_id, meet: true })}
        />
      </section>
    </div>
  );
}

function MatchCodeForm(props: { onMatch: (code: string) => void; onFriend: (id: string) => Promise<Reply> }) {
  const { onMatch, onFriend } = props;
  const [typed, setTyped] = useDraft("duel code");
  // A pasted link works as well as its code.
  const code = plainCode(typed).replace(/^.*\/DUEL\/([A-Z]{6}).*$/, "$1");
  async function go() {
    if (code.length === 10) {
      const reply = await onFriend(code);
      if (reply.ok) setTyped("");
      return reply;
    }
    if (!/^[A-Z]{6}$/.test(code)) return { ok: false, message: words.codeShape } as const;
    setTyped("");
    onMatch(code);
    return { ok: true } as const;
  }
  return (
    <Form submit={code.length === 10 ? words.challenge : words.joinMatch} tone="plain" onSubmit={go}>
      <Field label={words.codeLabel} class="code-input" autocapitalize="characters" value={typed} onText={setTyped} />
    </Form>
  );
}
