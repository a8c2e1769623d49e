// The two rankings: one at a time on a phone, side by side on the projector.

import { useState } from "preact/hooks";
import type { Ranking, ScoreRow } from "../../generated/lowest-unique";
import { type Page, useQuery } from "../../net/use-query";
import { Pager } from "../../ui/pager";
import { Choice, count, Name, Notice } from "../../ui/parts";
import { Rank } from "../../ui/podium";
import type { GameProps } from "../parts";
import { personal, shared } from "./view";

export const RANKINGS: [Ranking, string][] = [
  ["strategy", "Strategy score"],
  ["simple", "Simple score"],
];

export function NoScores() {
  return (
    <Notice icon="trophy" title="No scores yet">
      <p>The table fills in when a round’s reveal ends.</p>
    </Notice>
  );
}

export function Leaderboard(props: GameProps) {
  const { leaderboard } = shared(props);
  const [by, setBy] = useState<Ranking>("strategy");
  const [offset, setOffset] = useState<number>();
  const page = useQuery<Page<ScoreRow>>(
    props.link,
    "leaderboard:page",
    offset === undefined ? undefined : { gameId: props.game.id, by, offset },
  );
  if (leaderboard.players === 0) return <NoScores />;

  const rows = page?.rows ?? leaderboard[by];
  const position = personal(props)?.[by];
  return (
    <div class="stack lun-leaderboard">
      <Choice label="Ranked by" options={RANKINGS} value={by} onChoose={setBy} />
      {props.view.me.seat && (
        <p class="position">
          Your position{" "}
          {position ? (
            <span>
              <b class="display">#{position.rank}</b> of {leaderboard.players} ·{" "}
              {count(position.score, by === "simple" ? "win" : "point")}
            </span>
          ) : (
            <span>Play a round to get one</span>
          )}
        </p>
      )}
      <Table rows={rows} me={props.view.me.seat?.id} />
      <Pager offset={offset ?? 0} total={page?.total} onMove={setOffset} />
      {!page && rows.length < leaderboard.players && (
        <button type="button" class="button" onClick={() => setOffset(0)}>
          Show more
        </button>
      )}
      <small>
        {by === "simple" ? "One point for each win." : "A win with a lower number is worth more: 10 points for a 1."}
      </small>
    </div>
  );
}

export function Table({ rows, me }: { rows: ScoreRow[]; me?: string }) {
  return (
    <table class="table lun-ranking">
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col" class="wide">
            Player
          </th>
          <th scope="col">Score</th>
          <th scope="col">Wins</th>
          <th scope="col">Last win</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ seatId, rank, name, score, wins, lastWin }) => (
          <tr key={seatId} aria-current={seatId === me}>
            <td>
              <Rank rank={rank} medal={score > 0} />
            </td>
            <th scope="row" class="wide">
              <Name>{name}</Name>
            </th>
            <td class="score display">{score}</td>
            <td>{wins}</td>
            <td>{lastWin === null ? "–" : `R${lastWin}`}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
