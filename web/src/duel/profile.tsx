// A player's name and figures, their past matches, and deleting it all.

import { useState } from "preact/hooks";
import { fromTheTop } from "../games/duel/match/history";
import { Review } from "../games/duel/match/review";
import { HowToPlay } from "../games/duel/rules";
import { Who } from "../games/duel/who";
import { words as matchWords } from "../games/duel/words/match";
import type { History, MatchRow } from "../generated/lobby";
import { useDraft } from "../net/drafts";
import { recall } from "../net/storage";
import { figure, when } from "../text/format";
import { Confirm, Field, Form } from "../ui/form";
import { Pager } from "../ui/pager";
import { Name, Problem, RoomCode } from "../ui/parts";
import { type LobbyProps, useAnswer } from "./lobby";
import { Title } from "./play";
import { forgetProfile, Recover, RecoveryCode } from "./recovery";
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
  // The draft starts with a mark, since an emptied field must differ from an untouched one.
  const [draft, setDraft] = useDraft("duel name");
  const name = draft ? draft.slice(1) : profile.named ? profile.name : (recall("name") ?? "");
  async function save() {
    const reply = await link.send("profile:set", { name });
    if (reply.ok) await refresh().then(() => setDraft(""));
    return reply;
  }
  const held = profile.shownAs !== profile.name;
  return (
    <Form submit={submit} tone={profile.named ? "plain" : "primary"} onSubmit={save}>
      <Field
        label={words.yourName}
        hint={held ? undefined : words.nameIsSeen}
        class={profile.named ? undefined : "large"}
        focused={!profile.named}
        value={name}
        onText={(text) => setDraft(`=${text}`)}
      />
      {held && <small>{words.seenAs(<Name>{profile.shownAs}</Name>)}</small>}
    </Form>
  );
}

const opponentOf = ({ mode, opponent }: MatchRow) => (
  <Who name={opponent} otherwise={mode === "computer" ? undefined : words.deletedPlayer} />
);

export function Profile(props: LobbyProps) {
  const { link, profile, refresh } = props;
  const [opened, setOpened] = useState<MatchRow>();
  if (opened) {
    return (
      <div key="review" ref={fromTheTop} class="duel-match">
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
    if (reply.ok) forgetProfile();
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
      <Matches {...props} onOpen={setOpened} />
      <section class="card stack">
        <NameForm {...props} submit={words.changeName} />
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

function Matches({ link, profile, onOpen }: LobbyProps & { onOpen: (row: MatchRow) => void }) {
  const [offset, setOffset] = useState(0);
  const [history] = useAnswer<History>(link, "profile:matches", { offset, version: profile.gamesPlayed });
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
                <span class="duel-past-details">
                  {opponentOf(row)}
                  <span>{row.ratingChange !== null && figure(row.ratingChange, { signDisplay: "exceptZero" })}</span>
                  <small>
                    {matchWords.digitCount(row.rules.digits)} · {when(row.endedAt)}
                  </small>
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      <Pager offset={offset} total={history.total} size={PAGE_ROWS} onMove={setOffset} />
    </section>
  );
}
