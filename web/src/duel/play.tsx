// The three ways into a match, and codes from friends.

import { useState } from "preact/hooks";
import { levelOptions } from "../games/duel/options";
import { type Reply, requestId } from "../net/link";
import { Field, Form, useAction } from "../ui/form";
import { Icon } from "../ui/icon";
import { Choice, Problem, RoomCode } from "../ui/parts";
import type { LobbyProps } from "./lobby";
import { Queue } from "./queue";
import { RulesForm, toSettings, useWish } from "./rules-form";
import { words } from "./words/lobby";

export function Play(props: LobbyProps) {
  const { link, profile, onMatch } = props;
  const [wish, changeWish] = useWish();
  const [queueing, setQueueing] = useState(false);
  // Kept between tries, so that a lost answer cannot leave two matches.
  const [attempt] = useState(requestId);
  const { problem, run } = useAction();
  const settings = toSettings(wish);

  async function create(name: string, fields: object = {}): Promise<Reply> {
    const request = { ...fields, settings };
    const reply = await link.send<{ room_id: string }>(name, {
      ...request,
      requestId: attempt + JSON.stringify(request),
    });
    if (reply.ok) onMatch(reply.room_id);
    return reply;
  }
  const playComputer = () => create("create_ai_match");

  if (queueing)
    return <Queue {...props} settings={settings} onComputer={playComputer} onLeave={() => setQueueing(false)} />;
  return (
    <div class="stack duel-column">
      <Title />
      {profile.open.map(([code, stage]) => (
        <a key={code} class="button duel-open" href={`/duel/${code}`}>
          {stage === "playing" ? words.returnToMatch : words.stillWaiting}
          <RoomCode code={code} />
        </a>
      ))}
      <RulesForm wish={wish} onChange={changeWish} />
      <Problem>{problem}</Problem>
      <button type="button" class="button primary" onClick={() => setQueueing(true)}>
        <Icon name="swords" />
        {words.findOpponent}
      </button>
      <section class="card stack">
        <button type="button" class="button" onClick={() => run(playComputer)}>
          <Icon name="chip" />
          {words.playComputer}
        </button>
        <small>{words.howWell}</small>
        <Choice
          label={words.computerIs}
          options={levelOptions()}
          value={wish.ai}
          onChoose={(ai) => changeWish({ ai })}
        />
      </section>
      <section class="card stack">
        <button type="button" class="button" onClick={() => run(() => create("create_private_match"))}>
          <Icon name="person" />
          {words.invite}
        </button>
        <CodeForm onMatch={onMatch} onFriend={(public_id) => create("challenge_friend", { public_id })} />
      </section>
    </div>
  );
}

export function Title() {
  return (
    <span class="duel-title display">
      <span>{words.titleHalves[0]}</span> <Icon name="swords" /> <span>{words.titleHalves[1]}</span>
    </span>
  );
}

function CodeForm({
  onMatch,
  onFriend,
}: {
  onMatch: (code: string) => void;
  onFriend: (id: string) => Promise<Reply>;
}) {
  const [typed, setTyped] = useState("");
  // A pasted link works as well as its code.
  const code = (/\/duel\/([a-z]{6})/i.exec(typed)?.[1] ?? typed.replace(/[\s-]/g, "")).toUpperCase();
  function go() {
    if (code.length === 10) return onFriend(code);
    if (!/^[A-Z]{6}$/.test(code)) return { ok: false, message: words.codeShape } as const;
    onMatch(code);
    return { ok: true } as const;
  }
  return (
    <Form submit={code.length === 10 ? words.challenge : words.joinMatch} tone="plain" onSubmit={go}>
      <Field label={words.codeLabel} class="code-input" autocapitalize="characters" value={typed} onText={setTyped} />
    </Form>
  );
}
