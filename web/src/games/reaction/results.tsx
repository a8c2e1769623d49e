// A round's results and the totals, for phones, the projector and the evaluator.

import type { ComponentChildren } from "preact";
import type { ResultRow, RoundView, Shared } from "../../generated/reaction";
import { Icon } from "../../ui/icon";
import { Name } from "../../ui/parts";
import { Rank } from "../../ui/podium";
import { seconds } from "./view";

const COMBINED = { best: "Best round", average: "Average", sum: "All rounds added up" };
const NAMED_WINNERS = 3;

type Row = Pick<ResultRow, "teamId" | "teamName" | "rank" | "reactionTimeMs" | "score"> & Partial<ResultRow>;

export const isValid = (row: Row) => !row.timedOut && !row.falseStart;

export function Times<R extends Row>({
  rows,
  me,
  note,
}: {
  rows: R[];
  me?: string;
  note?: (row: R) => ComponentChildren;
}) {
  return (
    <table class="table">
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col" class="wide">
            Name
          </th>
          <th scope="col">Time</th>
          <th scope="col">Score</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.teamId} aria-current={row.teamId === me}>
            <td>
              <Rank rank={isValid(row) ? row.rank : "–"} medal={isValid(row)} />
            </td>
            <th scope="row" class="wide">
              <Name>{row.teamName}</Name>
              {note?.(row)}
            </th>
            <td>{row.falseStart ? "False start" : row.timedOut ? "Timed out" : seconds(row.reactionTimeMs)}</td>
            <td class="score display">{row.score}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Teams that tie share it. */
export function Banner({ round }: { round: RoundView }) {
  const winners = round.results.filter((row) => row.rank === 1 && isValid(row));
  const counts = round.standing === "counted" || round.standing === "practice";
  if (!counts || !winners[0]) {
    return (
      <div class="rx-banner">
        <Icon name="warn" />
        <h2>
          {counts
            ? "Nobody pressed in time"
            : round.standing === "cut"
              ? "The round was stopped, and does not count"
              : "That round has been discarded"}
        </h2>
      </div>
    );
  }
  return (
    <div key={round.number} class="rx-banner" data-won="true">
      <Icon name="bolt" />
      <div>
        <h2>
          {winners.slice(0, NAMED_WINNERS).map(({ teamId, teamName }, index) => (
            <span key={teamId}>
              {index > 0 && " & "}
              <Name>{teamName}</Name>
            </span>
          ))}
          {winners.length > NAMED_WINNERS && " & more"}
        </h2>
        <p>
          {winners.length > 1 ? "Joint fastest" : "Fastest"}: {seconds(winners[0].reactionTimeMs)}
          {round.standing === "practice" && " (practice)"}
        </p>
      </div>
    </div>
  );
}

export function Totals({ game, me, limit }: { game: Shared; me?: string; limit?: number }) {
  return (
    <section>
      <h2>{game.rules.rounds > 1 ? COMBINED[game.rules.combine] : "Result"}</h2>
      <Times rows={game.totals.slice(0, limit)} me={me} />
    </section>
  );
}
