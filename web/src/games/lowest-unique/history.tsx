// The History tab: how often each number has been picked, and the last ten rounds.

import type { HistoryView } from "../../generated/lowest-unique";
import { count, Name, Notice } from "../../ui/parts";
import type { GameProps } from "../parts";
import { shared } from "./view";

/** A bar counts as hot from this share of the tallest. */
const HOT = 0.66;

export function History(props: GameProps) {
  const { history } = shared(props);
  if (history.rounds === 0) {
    return (
      <Notice icon="chart" title="No history yet">
        <p>After a round, see which numbers are crowded and which are free.</p>
      </Notice>
    );
  }
  const { mostPicked, neverPicked, neverPickedCount, averageWinningNumber } = history;
  const unlisted = neverPickedCount - neverPicked.length;
  return (
    <div class="lun-history">
      <section class="card stack lun-frequency">
        <h2>Times picked in {count(history.rounds, "round")}</h2>
        <Chart history={history} />
      </section>
      <dl class="lun-stats">
        <Stat label="Most picked" value={mostPicked?.number} note={mostPicked && count(mostPicked.times, "time")} />
        <Stat
          label="Never picked"
          value={neverPicked[0]}
          note={
            neverPicked.length > 1
              ? `also ${neverPicked.slice(1).join(", ")}${unlisted > 0 ? ` and ${unlisted} more` : ""}`
              : null
          }
        />
        <Stat label="Average winner" value={averageWinningNumber?.toFixed(1)} note={null} />
      </dl>
      <section class="lun-recent">
        <h2 class="unseen">Last rounds</h2>
        <table class="table">
          <thead>
            <tr>
              <th scope="col">Round</th>
              <th scope="col">Number</th>
              <th scope="col" class="wide">
                Winner
              </th>
              <th scope="col">Picks</th>
              <th scope="col">Unique</th>
            </tr>
          </thead>
          <tbody>
            {history.recent.map(({ round, winningNumber, winnerName, totalGuesses, uniqueCount }) => (
              <tr key={round}>
                <td>{round}</td>
                <td class="score display">{winningNumber ?? "–"}</td>
                <td class="wide">
                  {winnerName === null ? <span class="soft">Nobody</span> : <Name>{winnerName}</Name>}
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
        <b class="display">{value ?? "none"}</b>
        <small>{note}</small>
      </dd>
    </div>
  );
}

function Chart({ history: { bars, barWidth, highestNumber } }: { history: HistoryView }) {
  const tallest = Math.max(...bars);
  const labelEvery = bars.length <= 12 ? 1 : bars.length <= 50 ? 5 : barWidth === 1 ? 10 : 20;
  const range = (index: number) =>
    barWidth === 1 ? `${index + 1}` : `${index * barWidth + 1} to ${Math.min(highestNumber, (index + 1) * barWidth)}`;
  const spoken = bars.flatMap((times, index) => (times > 0 ? [`${range(index)}: ${count(times, "time")}`] : []));
  return (
    <div class="lun-chart" role="img" aria-label={spoken.join("; ")}>
      <div class="lun-axis">
        <span>{tallest}</span>
        <span>0</span>
      </div>
      {bars.map((times, index) => (
        <div key={range(index)} class="lun-bar" title={`${range(index)}: ${count(times, "time")}`}>
          <i data-hot={times >= tallest * HOT} style={{ height: `${(times / tallest) * 100}%` }} />
          {(index === 0 || (index + 1) % labelEvery === 0) && (
            <span>{index === 0 ? 1 : Math.min(highestNumber, (index + 1) * barWidth)}</span>
          )}
        </div>
      ))}
    </div>
  );
}
