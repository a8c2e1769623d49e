// A player's name and figures, their past matches, and moving or deleting it all.

import { useState } from "preact/hooks";
import { Review } from "../games/duel/match/review";
import { HowToPlay } from "../games/duel/rules";
import type { History, MatchRow } from "../generated/lobby";
import { recall, remember } from "../net/storage";
import { Confirm, Field, Form, useAction } from "../ui/form";
import { Pager } from "../ui/pager";
import { count, Name, Problem, RoomCode } from "../ui/parts";
import { type LobbyProps, useAnswer } from "./lobby";
import { Title } from "./play";

const PAGE_ROWS = 20;

export function Welcome(props: LobbyProps) {
  return (
    <>
      <h1>
        <Title />
      </h1>
      <div class="card">
        <NameForm {...props} submit="Let’s duel" />
      </div>
      <HowToPlay hints="count" />
      <Recover {...props} />
    </>
  );
}

function NameForm({ link, profile, refresh, submit }: LobbyProps & { submit: string }) {
  const [name, setName] = useState(profile.named ? profile.name : (recall("name") ?? ""));
  async function save() {
    const reply = await link.send("profile:set", { name });
    if (reply.ok) await refresh();
    return reply;
  }
  const hint = profile.shownAs === profile.name ? "Other players see it." : `Others see you as ${profile.shownAs}.`;
  return (
    <Form submit={submit} tone={profile.named ? "plain" : "primary"} onSubmit={save}>
      <Field
        label="Your name"
        hint={hint}
        class={profile.named ? undefined : "large"}
        focused={!profile.named}
        value={name}
        onText={setName}
      />
    </Form>
  );
}

const opponentOf = ({ mode, opponent }: MatchRow) =>
  mode === "computer" ? "Computer" : (opponent ?? "A deleted player");

export function Profile(props: LobbyProps) {
  const { link, profile, refresh } = props;
  const [opened, setOpened] = useState<MatchRow>();
  if (opened) {
    return (
      <div class="duel-match">
        <button type="button" class="button" onClick={() => setOpened(undefined)}>
          Back to your profile
        </button>
        <Review
          me={opened.me}
          opponent={opponentOf(opened)}
          load={() => link.send("match:review", { id: opened.id })}
        />
      </div>
    );
  }
  async function erase() {
    const reply = await link.send("profile:delete");
    if (reply.ok) for (const key of ["name", "duel.notes", "duel.rules"]) remember(key, undefined);
    await refresh();
    return reply;
  }
  const figures = [
    ["Rating", profile.rating],
    ["Points", profile.points],
    ["Win rate", `${Math.round(profile.winRate * 100)}%`],
    ["Won", profile.wins],
    ["Drawn", profile.draws],
    ["Lost", profile.losses],
  ];
  return (
    <div class="stack duel-column">
      <dl class="duel-figures">
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd class="display">{figure}</dd>
          </div>
        ))}
      </dl>
      <section class="card stack duel-friend-code">
        <h2>Your friend code</h2>
        <RoomCode code={`${profile.publicId.slice(0, 5)}-${profile.publicId.slice(5)}`} />
        <small>A friend types it under Play to challenge you.</small>
      </section>
      <Matches key={profile.publicId} {...props} onOpen={setOpened} />
      <section class="card stack">
        <NameForm key={profile.publicId} {...props} submit="Change name" />
      </section>
      <section class="card stack">
        <h2>Keep it, or lose it</h2>
        <RecoveryCode {...props} />
        <Recover {...props} />
        <Confirm
          label="Delete my profile"
          warning="Your name, rating, matches and chat are erased for good."
          onConfirm={erase}
        />
      </section>
    </div>
  );
}

function Matches({ link, onOpen }: LobbyProps & { onOpen: (row: MatchRow) => void }) {
  const [offset, setOffset] = useState(0);
  const [history] = useAnswer<History>(link, "profile:matches", offset);
  if (!history?.ok) return <Problem>{history?.message}</Problem>;
  return (
    <section class="card stack">
      <h2>Past matches</h2>
      {history.total === 0 && <p class="soft">Finish a match, and you can replay it here.</p>}
      <ul class="stack">
        {history.matches.map((row) => {
          const result = row.winner === null ? "Drew" : row.winner === row.me ? "Won" : "Lost";
          return (
            <li key={row.id}>
              <button type="button" class="duel-past" onClick={() => onOpen(row)}>
                <b class="display" data-result={result}>
                  {result}
                </b>
                <Name>{opponentOf(row)}</Name>
                <span>{row.ratingChange?.toLocaleString("en", { signDisplay: "always" })}</span>
                <small>
                  {count(row.rules.digits, "digit")} · {new Date(row.endedAt).toLocaleDateString()}
                </small>
              </button>
            </li>
          );
        })}
      </ul>
      <Pager offset={offset} total={history.total} size={PAGE_ROWS} onMove={setOffset} />
    </section>
  );
}

function RecoveryCode({ link, profile, refresh }: LobbyProps) {
  const [code, setCode] = useState<string>();
  const { problem, run } = useAction();
  async function make() {
    const reply = await link.send<{ code: string }>("profile:code");
    if (reply.ok) setCode(reply.code);
    await refresh();
    return reply;
  }
  if (code) {
    return (
      <div class="stack duel-recovery">
        <RoomCode code={code} />
        <small>Write it down: it is shown only now. Whoever has it can take your profile.</small>
      </div>
    );
  }
  return (
    <>
      <p class="soft">Your profile lives on this device. A recovery code moves it to another.</p>
      {profile.hasRecovery ? (
        <Confirm label="Make a new recovery code" warning="The one that you have stops working." onConfirm={make} />
      ) : (
        <button type="button" class="button" onClick={() => run(make)}>
          Make a recovery code
        </button>
      )}
      <Problem>{problem}</Problem>
    </>
  );
}

function Recover({ link, refresh }: LobbyProps) {
  const [code, setCode] = useState("");
  const [replace, setReplace] = useState(false);
  async function recover() {
    const reply = await link.send("profile:recover", { code, replace });
    setReplace(!reply.ok && reply.code === "conflict");
    if (reply.ok) setCode("");
    await refresh();
    return reply;
  }
  return (
    <details>
      <summary>I have a recovery code</summary>
      <Form
        submit={replace ? "Erase it, and recover mine" : "Recover my profile"}
        tone={replace ? "danger" : "plain"}
        onSubmit={recover}
      >
        <Field label="Recovery code" class="code-input" autocapitalize="characters" value={code} onText={setCode} />
      </Form>
    </details>
  );
}
