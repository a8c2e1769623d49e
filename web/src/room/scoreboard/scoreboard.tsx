// The room's one scoreboard: a bar for each team, made of each game's share.

import "./scoreboard.css";
import { useState } from "preact/hooks";
import type { BoardView, GameView, StandingRow } from "../../generated/room";
import type { RoomLink, View } from "../../net/room-link";
import { useQuery } from "../../net/use-query";
import { formatNumber } from "../../text/format";
import { Button, Name, Notice, Swatch } from "../../ui/basics";
import { Icon } from "../../ui/icon";
import { Pager } from "../../ui/pager";
import { Podium, Rank } from "../../ui/podium";
import { words } from "../words/phone";

const FILLS = 6;

/** For a page that scrolls. With `live`, the staff see past a freeze. */
export function Scoreboard({ link, view, live }: { link: RoomLink; view: View; live?: boolean }) {
  const { board, me } = view;
  const [offset, setOffset] = useState<number>();
  const paged = live || offset !== undefined;
  const page = useQuery(link, "board:page", paged ? { offset, live } : undefined);
  const rows = (paged && page?.rows) || (live && board.frozen ? [] : board.rows);
  // The table would give away what the podium is about to reveal.
  if (!live && board.podium?.next) {
    return (
      <div class="stack scoreboard">
        <h2 class="lede">{words.winnersAre}</h2>
        <BoardPodium board={board} />
      </div>
    );
  }
  return (
    <div class="stack scoreboard">
      {!live && <BoardPodium board={board} />}
      {!live && board.frozen && <Frozen />}
      {me.standing && me.standing[1] !== 0 && (
        <p class="position">
          {me.team ? words.yourTeam : words.you}{" "}
          <span>
            {words.standing(<b class="display">{words.place(me.standing[0])}</b>, board.entrants, me.standing[1])}
          </span>
        </p>
      )}
      {rows.length === 0 ? (
        <NoStandings />
      ) : (
        <Standings rows={rows} games={board.games} me={me.team?.id ?? me.seat?.id} detailed />
      )}
      {!paged && board.entrants > rows.length && <Button label={words.showMore} onClick={() => setOffset(0)} />}
      <Pager offset={offset ?? 0} total={paged ? page?.total : undefined} onMove={setOffset} />
    </div>
  );
}

export function NoStandings() {
  return (
    <Notice icon="flag" title={words.noScores}>
      <p>{words.resultsLandHere}</p>
    </Notice>
  );
}

export function Frozen() {
  return (
    <p class="tip frozen">
      <Icon name="lock" />
      {words.frozen}
    </p>
  );
}

export function BoardPodium({ board: { podium } }: { board: BoardView }) {
  const places = podium?.places.map(({ teamId, teamName, rank, total }) => ({
    id: teamId,
    name: teamName,
    rank,
    points: total,
  }));
  // An empty step would give away a tie, so every step above the last one revealed stays hidden.
  const hidden = podium?.next === null ? 0 : Math.min(4, ...(places ?? []).map(({ rank }) => rank)) - 1;
  return places && (places.length > 0 || hidden > 0) ? <Podium places={places} hidden={hidden} /> : null;
}

interface Share {
  key: string;
  label: string;
  fill: number | "bonus";
  points: number;
}

function sharesOf(row: StandingRow, games: GameView[]): Share[] {
  const played = games.flatMap(({ id, name }, index): Share[] => {
    const points = row.shares[id];
    return points === undefined ? [] : [{ key: id, label: name, fill: index % FILLS, points }];
  });
  return row.bonus === 0
    ? played
    : [...played, { key: "bonus", label: words.bonuses, fill: "bonus", points: row.bonus }];
}

const gained = (shares: Share[]) => shares.reduce((sum, { points }) => sum + Math.max(0, points), 0);
const signed = (points: number) => `${points < 0 ? "−" : ""}${formatNumber(Math.abs(points), { useGrouping: false })}`;

export function Standings(props: { rows: StandingRow[]; games: GameView[]; me?: string; detailed?: boolean }) {
  const { rows, games, me, detailed } = props;
  const all = rows.map((row) => sharesOf(row, games));
  const longest = Math.max(...all.map(gained));
  const legend = new Map(all.flat().map((share) => [share.key, share]));
  const scored = rows.some(({ total }) => total !== 0);
  return (
    <>
      <ol class="standings">
        {rows.map((row, index) => {
          const shares = all[index] ?? [];
          const line = (
            <>
              <Rank rank={scored ? row.rank : "–"} medal={row.total > 0} />
              <span class="standing-name">
                <Swatch colour={row.colour} />
                <Name>{row.teamName}</Name>
              </span>
              <Bar shares={shares} longest={longest} />
              <b class="score display">{signed(row.total)}</b>
            </>
          );
          return (
            <li key={row.teamId} aria-current={row.teamId === me} style={{ "--position": index }}>
              {detailed && shares.length > 0 ? (
                <details>
                  <summary class="standing">{line}</summary>
                  <p class="soft" translate={false}>
                    {shares.map(({ label, points }) => `${label}: ${signed(points)}`).join(" · ")}
                  </p>
                </details>
              ) : (
                <div class="standing">{line}</div>
              )}
            </li>
          );
        })}
      </ol>
      <ul class="share-legend">
        {[...games.map(({ id }) => id), "bonus"]
          .flatMap((key) => legend.get(key) ?? [])
          .map(({ key, label, fill }) => (
            <li key={key}>
              <i data-fill={fill} />
              <Name>{label}</Name>
            </li>
          ))}
      </ul>
    </>
  );
}

function Bar({ shares, longest }: { shares: Share[]; longest: number }) {
  return (
    <span class="shares" aria-hidden="true">
      {shares
        .filter(({ points }) => points !== 0)
        .map(({ key, fill, points }) => (
          <i
            key={key}
            data-fill={fill}
            data-loss={points < 0}
            style={{ width: points < 0 ? undefined : `${(points / longest) * 100}%` }}
          >
            {(points < 0 || points / longest > 0.045) && <span>{signed(points)}</span>}
          </i>
        ))}
    </span>
  );
}
