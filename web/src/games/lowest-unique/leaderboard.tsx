// The two rankings: one at a time on a phone, side by side on the projector.

import "./tables.css";
import { useState } from "preact/hooks";
import type { Ranking, ScoreRow } from "../../generated/lowest-unique";
import { useQuery } from "../../net/use-query";
import { Button, Choice, Name, Notice, TableHead } from "../../ui/basics";
import { Pager } from "../../ui/pager";
import { Rank } from "../../ui/podium";
import type { GameProps } from "../parts";
import { personal, shared } from "./view";
import { words } from "./words/results";

export const rankings = (): [Ranking, string][] => [
  ["strategy", words.strategyScore],
  ["simple", words.simpleScore],
];

export function NoScores(props: GameProps) {
  const played = shared(props).leaderboard.players > 0;
  const note = played ? words.noWinsNote : words.noScoresNote;
  return (
    <Notice icon="trophy" title={played ? words.noWins : words.noScores}>
      {(played || props.game.status !== "past") && <p>{note}</p>}
    </Notice>
  );
}

export function Leaderboard(props: GameProps) {
  const { leaderboard } = shared(props);
  const [by, setBy] = useState<Ranking>("strategy");
  const [offset, setOffset] = useState<number>();
  const page = useQuery(
    props.link,
    "leaderboard:page",
    offset === undefined ? undefined : { gameId: props.game.id, by, offset },
  );
  if (leaderboard.players === 0) return <NoScores {...props} />;

  const rows = page?.rows ?? leaderboard[by];
  const position = personal(props)?.[by];
  const placeAmong = by === "simple" ? words.placeByWins : words.placeByPoints;
  return (
    <div class="stack lun-leaderboard">
      <Choice label={words.rankedBy} options={rankings()} value={by} onChoose={setBy} />
      {props.view.me.seat && (
        <p class="position">
          {words.yourPosition}{" "}
          {position && position.score > 0 ? (
            <span>
              {placeAmong(<b class="display">{words.place(position.rank)}</b>, leaderboard.players, position.score)}
            </span>
          ) : (
            <span>{position ? words.winForPosition : words.noPosition}</span>
          )}
        </p>
      )}
      <Table rows={rows} me={props.view.me.seat?.id} />
      <Pager offset={offset ?? 0} total={page?.total} onMove={setOffset} />
      {!page && rows.length < leaderboard.players && <Button label={words.showMore} onClick={() => setOffset(0)} />}
      <small>{by === "simple" ? words.simpleNote : words.strategyNote}</small>
    </div>
  );
}

export function Table({ rows, me }: { rows: ScoreRow[]; me?: string }) {
  return (
    <table class="table lun-ranking">
      <TableHead
        wide={1}
        columns={[words.column.rank, words.column.player, words.column.score, words.column.wins, words.column.lastWin]}
      />
      <tbody>
        {rows.map(({ seatId, rank, name, score, wins, lastWin }) => (
          <tr key={seatId} aria-current={seatId === me}>
            <td>
              <Rank rank={score > 0 ? rank : "–"} medal={score > 0} />
            </td>
            <th scope="row" class="wide">
              <Name>{name}</Name>
            </th>
            <td class="score display">{score}</td>
            <td>{wins}</td>
            <td>{lastWin === null ? "–" : words.wonInRound(lastWin)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
