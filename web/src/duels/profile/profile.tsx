// A player's statistics and past matches, and deleting the profile.

import { useState } from "preact/hooks";
import { Review } from "../../games/duel/match/review";
import { PlayerName } from "../../games/duel/player-name";
import { scrollToTop } from "../../games/duel/scroll";
import { words as matchWords } from "../../games/duel/words/match";
import type { MatchRow } from "../../generated/duels";
import { formatDate, formatNumber } from "../../text/format";
import { Button, Card, Problem, RoomCode } from "../../ui/basics";
import { Confirm } from "../../ui/form";
import { Pager } from "../../ui/pager";
import { type LobbyProps, useLobbyQuery } from "../lobby";
import { words } from "../words/lobby";
import { NameForm } from "./name-form";
import { forgetProfile, Recover, RecoveryCode } from "./recovery";

const PAGE_ROWS = 20;

const opponentOf = ({ mode, opponent }: MatchRow) => (
  <PlayerName name={opponent} otherwise={mode === "computer" ? undefined : words.deletedPlayer} />
);

export function Profile(props: LobbyProps) {
  const { link, profile, refresh } = props;
  const [opened, setOpened] = useState<MatchRow>();
  if (opened) {
    return (
      <div key="review" ref={scrollToTop} class="duel-match">
        <Button label={words.backToProfile} onClick={() => setOpened(undefined)} />
        <Review
          me={opened.me}
          opponent={opponentOf(opened)}
          load={() => link.send("match:review", { id: opened.id })}
        />
      </div>
    );
  }
  async function erase() {
    const reply = await link.send("profile:delete", {});
    if (reply.ok) forgetProfile();
    await refresh();
    return reply;
  }
  const figures = [
    [words.rating, profile.rating],
    [words.points, formatNumber(profile.points)],
    [words.winRate, formatNumber(profile.winRate, { style: "percent" })],
    [words.won, formatNumber(profile.wins)],
    [words.drawn, formatNumber(profile.draws)],
    [words.lost, formatNumber(profile.losses)],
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
      <Card title={words.friendCode} class="duel-friend-code">
        <RoomCode code={`${profile.publicId.slice(0, 5)}-${profile.publicId.slice(5)}`} />
        <small>{words.friendCodeNote}</small>
      </Card>
      <Matches {...props} onOpen={setOpened} />
      <section class="card stack">
        <NameForm {...props} submit={words.changeName} />
      </section>
      <Card title={words.keepOrLose}>
        <RecoveryCode {...props} />
        <Recover {...props} />
        <Confirm label={words.deleteProfile} warning={words.deleteWarning} onConfirm={erase} />
      </Card>
    </div>
  );
}

function Matches({ link, profile, onOpen }: LobbyProps & { onOpen: (row: MatchRow) => void }) {
  const [offset, setOffset] = useState(0);
  const [history] = useLobbyQuery(link, "profile:matches", { offset }, profile.gamesPlayed);
  if (!history?.ok) return <Problem>{history?.message}</Problem>;
  return (
    <Card title={words.pastMatches}>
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
                  <span>
                    {row.ratingChange !== null && formatNumber(row.ratingChange, { signDisplay: "exceptZero" })}
                  </span>
                  <small>
                    {matchWords.digitCount(row.rules.digits)} · {formatDate(row.endedAt)}
                  </small>
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      <Pager offset={offset} total={history.total} size={PAGE_ROWS} onMove={setOffset} />
    </Card>
  );
}
