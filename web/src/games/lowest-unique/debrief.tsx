// What the rounds so far can teach: the class against game theory, how play moved, and what would have won.

import "./debrief.css";
import type { Bar, DebriefView, OwnPick } from "../../generated/lowest-unique";
import { useGameQuery } from "../../net/use-query";
import { formatNumber } from "../../text/format";
import { Card, Notice } from "../../ui/basics";
import { Icon } from "../../ui/icon";
import type { GameProps } from "../parts";
import { shared } from "./view";
import { words } from "./words/debrief";

const percent = (share: number) => formatNumber(share, { style: "percent" });
/** For styles, which take no language's way of writing a percentage. */
const height = (share: number) => `${Math.round(share * 100)}%`;
const span = ({ from, to }: Bar) => (from === to ? `${from}` : `${from}–${to}`);

export function Debrief(props: GameProps) {
  const { rounds } = shared(props).history;
  const answer = useGameQuery(props.link, "game:debrief", props.game.id, rounds);
  const debrief = answer?.debrief;
  if (!debrief) {
    return (
      <Notice icon="chart" title={rounds === 0 ? words.nothingYet : words.working}>
        <p>{words.promise}</p>
      </Notice>
    );
  }
  return (
    <div class="lun-debrief">
      {debrief.own.length > 0 && <Own picks={debrief.own} />}
      <Theory debrief={debrief} />
      <Trend debrief={debrief} />
      <WouldHaveWon debrief={debrief} />
    </div>
  );
}

function Theory({ debrief: { bars, players } }: { debrief: DebriefView }) {
  const tallest = Math.max(...bars.flatMap((bar) => [bar.class, bar.theory]));
  const isRest = (bar: Bar, index: number) =>
    index > 0 && index === bars.length - 1 && bar.to - bar.from > (bars[0]?.to ?? 1) - 1;
  const gap = (bar: Bar) => bar.class - bar.theory;
  const [crowded, neglected] = [1, -1].map((sign) =>
    bars
      .filter((bar, index) => !isRest(bar, index))
      .reduce((most, bar) => (sign * gap(bar) > sign * gap(most) ? bar : most)),
  );
  const labelEvery = Math.ceil(bars.length / (bars[0]?.to === 1 ? 13 : 7));
  const spoken = bars.map((bar) => words.bar(span(bar), percent(bar.class), percent(bar.theory)));
  return (
    <Card title={words.againstTheory} class="lun-theory">
      <ul class="lun-key-list">
        <li data-key="class">{words.roomPicks}</li>
        <li data-key="theory">{words.perfectPlay(players)}</li>
      </ul>
      <div class="lun-chart" role="img" aria-label={spoken.join("; ")}>
        <div class="lun-axis">
          <span>{percent(tallest)}</span>
          <span>0</span>
        </div>
        {bars.map((bar, index) => (
          <div key={bar.from} class="lun-bar" data-rest={isRest(bar, index)} title={spoken[index]}>
            <i style={{ height: height(bar.class / tallest) }} />
            <b class="lun-level" style={{ bottom: height(bar.theory / tallest) }} />
            {isRest(bar, index) ? <span>{bar.from}+</span> : index % labelEvery === 0 && <span>{bar.from}</span>}
          </div>
        ))}
      </div>
      {crowded && neglected && gap(crowded) > 0.005 && (
        <p>
          {words.gaps(
            <b>{span(crowded)}</b>,
            percent(crowded.class),
            percent(crowded.theory),
            <b>{span(neglected)}</b>,
          )}
        </p>
      )}
      <small>{words.equilibrium}</small>
    </Card>
  );
}

function Trend({ debrief: { trend, theoryMedian } }: { debrief: DebriefView }) {
  const top = Math.max(theoryMedian, ...trend.flatMap(({ quartiles, winner }) => [quartiles[2], winner ?? 0])) + 1;
  const at = (number: number) => `${(number / top) * 100}%`;
  const labelEvery = Math.ceil(trend.length / 10);
  const spoken = trend.map(({ round, quartiles, winner }) => words.trend(round, quartiles[1], winner));
  return (
    <Card title={words.byRound} class="lun-trend">
      <ul class="lun-key-list">
        <li data-key="class">{words.middleHalf}</li>
        <li data-key="median">{words.median}</li>
        <li data-key="winner">{words.winner}</li>
        <li data-key="theory">{words.inTheory}</li>
      </ul>
      <div class="lun-chart" role="img" aria-label={spoken.join("; ")}>
        <div class="lun-axis">
          <span>{top}</span>
          <span>0</span>
        </div>
        {trend.map(({ round, quartiles: [low, middle, high], winner }, index) => (
          <div key={round} class="lun-bar" title={spoken[index]}>
            <b class="lun-level" style={{ bottom: at(theoryMedian) }} />
            <i style={{ bottom: at(low), height: at(high - low) }} />
            <b class="lun-median" style={{ bottom: at(middle) }} />
            {winner !== null && [
              <b key="spot" class="lun-spot" style={{ bottom: at(winner) }} />,
              trend.length <= 15 && <em key="number">{winner}</em>,
            ]}
            {index % labelEvery === 0 && <span>{round}</span>}
          </div>
        ))}
      </div>
    </Card>
  );
}

function WouldHaveWon({ debrief: { best, rounds, trend } }: { debrief: DebriefView }) {
  const last = trend[trend.length - 1];
  return (
    <Card title={words.wouldHaveWon} class="lun-open">
      {best.length > 0 && (
        <ul>
          {best.map(([number, times]) => (
            <li key={number}>
              <b class="display">{number}</b>
              <small>{words.outOf(times, rounds)}</small>
            </li>
          ))}
        </ul>
      )}
      <small>
        {best.length > 0 ? words.bestNote : words.noneFree}
        {last && last.open.length > 0 && ` ${words.freeIn(last.round, last.open.join(", "))}`}
      </small>
    </Card>
  );
}

function describePick({ rivals, beatenBy, instead }: OwnPick): { text: string; near: boolean } {
  const otherwise = instead === null ? "" : ` ${words.instead(instead)}`;
  if (rivals === 0 && beatenBy === 0) return { text: words.youWon, near: false };
  if (rivals === 0) return { text: `${words.beaten(beatenBy)}${otherwise}`, near: beatenBy === 1 };
  const alone = beatenBy === 0 ? ` ${words.alone}` : otherwise;
  return { text: `${words.sharedWith(rivals)}${alone}`, near: rivals === 1 && beatenBy === 0 };
}

function Own({ picks }: { picks: OwnPick[] }) {
  return (
    <Card title={words.yourPicks} class="lun-own">
      <ol>
        {picks.map((pick) => {
          const { text, near } = describePick(pick);
          const won = pick.rivals === 0 && pick.beatenBy === 0;
          return (
            <li key={pick.round} data-won={won}>
              <b class="display">{pick.number}</b>
              <p>
                <small>{words.round(pick.round)}</small> {won && <Icon name="crown" />}{" "}
                {near && <em>{words.nearMiss}</em>}
                <br />
                {text}
              </p>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
