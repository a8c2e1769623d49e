// The two rankings: one at a time on a phone, side by side on the projector.

import { useEffect, useState } from "preact/hooks";
import type { Ranking, ScoreRow } from "../../generated/lowest-unique";
import { useAction } from "../../ui/form";
import { Choice, count, Name, Notice, Problem } from "../../ui/parts";
import type { GameProps } from "../parts";
import { personal, shared } from "./view";

export const RANKINGS: [Ranking, string][] = [
  ["strategy", "Strategy score"],
  ["simple", "Simple score"],
];
const MEDALS = ["gold", "silver", "bronze"];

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
  const [more, setMore] = useState<ScoreRow[]>([]);
  const { problem, run } = useAction();
  useEffect(() => setMore([]), [by, leaderboard]);
  if (leaderboard.players === 0) return <NoScores />;

  const rows = [...leaderboard[by], ...more];
  const position = personal(props)?.[by];
  async function showMore() {
    const reply = await props.link.send<{ rows: ScoreRow[] }>("leaderboard:page", {
      gameId: props.game.id,
      by,
      offset: rows.length,
    });
    if (reply.ok) setMore([...more, ...reply.rows]);
    return reply;
  }
  return (
    <div class="stack lun-leaderboard">
      <Choice label="Ranked by" options={RANKINGS} value={by} onChoose={setBy} />
      {props.view.me.seat && (
        <p class="lun-position">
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
      <Problem>{problem}</Problem>
      {rows.length < leaderboard.players && (
        <button type="button" class="button" onClick={() => run(showMore)}>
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
    <table class="lun-table lun-ranking">
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col" class="lun-wide">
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
              <span class="lun-rank display" data-medal={score > 0 ? MEDALS[rank - 1] : undefined}>
                {rank}
              </span>
            </td>
            <th scope="row" class="lun-wide">
              <Name>{name}</Name>
            </th>
            <td class="lun-score display">{score}</td>
            <td>{wins}</td>
            <td>{lastWin === null ? "–" : `R${lastWin}`}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
