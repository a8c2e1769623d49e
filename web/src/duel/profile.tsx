// A player's name and figures, their past matches, and moving or deleting it all.

import { useState } from "preact/hooks";
import { Review } from "../games/duel/match/review";
import { HowToPlay } from "../games/duel/rules";
import { words as matchWords } from "../games/duel/words/match";
import type { History, MatchRow } from "../generated/lobby";
import { recall, remember } from "../net/storage";
import { figure, when } from "../text/format";
import { Confirm, Field, Form, useAction } from "../ui/form";
import { Pager } from "../ui/pager";
import { Name, Problem, RoomCode } from "../ui/parts";
import { type LobbyProps, useAnswer } from "./lobby";
import { Title } from "./play";
import { words } from "./words/lobby";

const PAGE_ROWS = 20;

export function Welcome(props: LobbyProps) {
  return (
    <>
      <h1>
        <Title />
      </h1>
      <div class="card">
        <NameForm {...props} submit={words.letsDuel} />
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
  const hint = profile.shownAs === profile.name ? words.nameIsSeen : words.seenAs(profile.shownAs);
  return (
    <Form submit={submit} tone={profile.named ? "plain" : "primary"} onSubmit={save}>
      <Field
        label={words.yourName}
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
  mode === "computer" ? matchWords.computer : (opponent ?? words.deletedPlayer);

export function Profile(props: LobbyProps) {
  const { link, profile, refresh } = props;
  const [opened, setOpened] = useState<MatchRow>();
  if (opened) {
    return (
      <div class="duel-match">
        <button type="button" class="button" onClick={() => setOpened(undefined)}>
          {words.backToProfile}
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
    [words.rating, profile.rating],
    [words.points, figure(profile.points)],
    [words.winRate, figure(profile.winRate, { style: "percent" })],
    [words.won, figure(profile.wins)],
    [words.drawn, figure(profile.draws)],
    [words.lost, figure(profile.losses)],
  ];
  return (
    <div class="stack duel-column">
      <dl class="duel-figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd class="display">{value}</dd>
          </div>
        ))}
      </dl>
      <section class="card stack duel-friend-code">
        <h2>{words.friendCode}</h2>
        <RoomCode code={`${profile.publicId.slice(0, 5)}-${profile.publicId.slice(5)}`} />
        <small>{words.friendCodeNote}</small>
      </section>
      <Matches key={profile.publicId} {...props} onOpen={setOpened} />
      <section class="card stack">
        <NameForm key={profile.publicId} {...props} submit={words.changeName} />
      </section>
      <section class="card stack">
        <h2>{words.keepOrLose}</h2>
        <RecoveryCode {...props} />
        <Recover {...props} />
        <Confirm label={words.deleteProfile} warning={words.deleteWarning} onConfirm={erase} />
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
      <h2>{words.pastMatches}</h2>
      {history.total === 0 && <p class="soft">{words.noPastMatches}</p>}
      <ul class="stack">
        {history.matches.map((row) => {
          const result = row.winner === null ? "Drew" : row.winner === row.me ? "Won" : "Lost";
          return (
            <li key={row.id}>
              <button type="button" class="duel-past" onClick={() => onOpen(row)}>
                <b class="display" data-result={result}>
                  {words.results[result]}
                </b>
                <Name>{opponentOf(row)}</Name>
                <span>{row.ratingChange !== null && figure(row.ratingChange, { signDisplay: "always" })}</span>
                <small>
                  {matchWords.digitCount(row.rules.digits)} · {when(row.endedAt)}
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
    const reply = await link.send<{ code: string }>("recovery:new");
    if (reply.ok) setCode(reply.code);
    await refresh();
    return reply;
  }
  if (code) {
    return (
      <div class="stack duel-recovery">
        <RoomCode code={code} />
        <small>{words.writeItDown}</small>
      </div>
    );
  }
  return (
    <>
      <p class="soft">{words.recoveryNote}</p>
      {profile.hasRecovery ? (
        <Confirm label={words.makeNewCode} warning={words.oldCodeStops} onConfirm={make} />
      ) : (
        <button type="button" class="button" onClick={() => run(make)}>
          {words.makeCode}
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
      <summary>{words.haveCode}</summary>
      <Form
        submit={replace ? words.eraseAndRecover : words.recover}
        tone={replace ? "danger" : "plain"}
        onSubmit={recover}
      >
        <Field
          label={words.recoveryCode}
          class="code-input"
          autocapitalize="characters"
          value={code}
          onText={setCode}
        />
      </Form>
    </details>
  );
}
