// The History tab: how often each number has been picked, and the last ten rounds.

import "./tables.css";
import type { HistoryView } from "../../generated/lowest-unique";
import { formatNumber } from "../../text/format";
import { Card, Name, Notice, TableHead } from "../../ui/basics";
import type { GameProps } from "../parts";
import { shared } from "./view";
import { words } from "./words/results";

/** A bar counts as hot from this share of the tallest. */
const HOT = 0.66;
const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: false };

export function History(props: GameProps) {
  const { history } = shared(props);
  if (history.rounds === 0) {
    return (
      <Notice icon="chart" title={words.noHistory}>
        <p>{words.noHistoryNote}</p>
      </Notice>
    );
  }
  const { mostPicked, neverPicked, neverPickedCount, averageWinningNumber } = history;
  const unlisted = neverPickedCount - neverPicked.length;
  return (
    <div class="lun-history">
      <Card title={words.timesPicked(history.rounds)} class="lun-frequency">
        <Chart history={history} />
      </Card>
      <dl class="lun-stats">
        <Stat label={words.mostPicked} value={mostPicked?.number} note={mostPicked && words.times(mostPicked.times)} />
        <Stat
          label={words.neverPicked}
          value={neverPicked[0]}
          note={neverPicked.length > 1 ? words.also(neverPicked.slice(1).join(", "), unlisted) : null}
        />
        <Stat
          label={words.averageWinner}
          value={averageWinningNumber === null ? undefined : formatNumber(averageWinningNumber, TENTHS)}
          note={null}
        />
      </dl>
      <section class="lun-recent">
        <h2 class="unseen">{words.lastRounds}</h2>
        <table class="table">
          <TableHead
            wide={2}
            columns={[
              words.column.round,
              words.column.number,
              words.column.winner,
              words.column.picks,
              words.column.unique,
            ]}
          />
          <tbody>
            {history.recent.map(({ round, winningNumber, winnerName, totalGuesses, uniqueCount }) => (
              <tr key={round}>
                <td>{round}</td>
                <td class="score display">{winningNumber ?? "–"}</td>
                <td class="wide">
                  {winnerName === null ? <span class="soft">{words.nobody}</span> : <Name>{winnerName}</Name>}
                </td>
                <td>{totalGuesses}</td>
                <td>{uniqueCount}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}

function Stat({ label, value, note }: { label: string; value: number | string | undefined; note: string | null }) {
  return (
    <div class="card">
      <dt>{label}</dt>
      <dd>
        <b class="display">{value ?? words.none}</b>
        <small>{note}</small>
      </dd>
    </div>
  );
}

function Chart({ history: { bars, barWidth, highestNumber } }: { history: HistoryView }) {
  const tallest = Math.max(...bars);
  const labelEvery = bars.length <= 12 ? 1 : bars.length <= 50 ? 5 : barWidth === 1 ? 10 : 20;
  const range = (index: number) =>
    barWidth === 1 ? `${index + 1}` : words.span(index * barWidth + 1, Math.min(highestNumber, (index + 1) * barWidth));
  const spoken = bars.flatMap((times, index) => (times > 0 ? [`${range(index)}: ${words.times(times)}`] : []));
  return (
    <div class="lun-chart" role="img" aria-label={spoken.join("; ")}>
      <div class="lun-axis">
        <span>{tallest}</span>
        <span>0</span>
      </div>
      {bars.map((times, index) => (
        <div key={range(index)} class="lun-bar" title={`${range(index)}: ${words.times(times)}`}>
          <i data-hot={times >= tallest * HOT} style={{ height: `${(times / tallest) * 100}%` }} />
          {(index === 0 || (index + 1) % labelEvery === 0) && (
            <span>{index === 0 ? 1 : Math.min(highestNumber, (index + 1) * barWidth)}</span>
          )}
        </div>
      ))}
    </div>
  );
}
