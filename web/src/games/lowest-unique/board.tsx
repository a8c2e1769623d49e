// The row of numbers during the replay, after `shown` of the round's picks.

import type { Board as BoardView, Tile } from "../../generated/lowest-unique";
import { Name } from "../../ui/basics";
import { Icon } from "../../ui/icon";
import { words } from "./words/results";

/** A phone scrolls. The projector cannot, and counts what does not fit. */
const PROJECTED_NAMES = 12;
const PROJECTED_OTHERS = 14;
const NAMED_OTHERS = 7;

interface Column {
  number: number;
  count: number;
  /** How many picks the round had before each of this number's. A large round has that for the first two only. */
  arrivals: number[];
  names: string[];
}

interface Props {
  board: BoardView;
  /** Null on a phone that has not asked for a large round's names. */
  pickers: string[][] | null;
  /** How many picks have been replayed. */
  shown: number;
  done: boolean;
  mine: number | undefined;
  projected: boolean;
}

export function Board({ board: tiles, pickers, shown, done, mine, projected }: Props) {
  const all = [...tiles.columns, ...tiles.others].map(
    ([number, count, arrivals]: Tile, index): Column => ({ number, count, arrivals, names: pickers?.[index] ?? [] }),
  );
  const board = { ...tiles, columns: all.slice(0, tiles.columns.length), others: all.slice(tiles.columns.length) };
  /** Picks with no time of their own are spread evenly over the rest of the replay. */
  function countAfter({ count, arrivals }: Column, picks: number): number {
    const [timed, total] = [arrivals.filter((before) => before < picks).length, board.summary.totalGuesses];
    if (picks >= total) return count;
    const last = arrivals[arrivals.length - 1] ?? 0;
    return timed < arrivals.length ? timed : timed + Math.floor(((count - timed) * (picks - last)) / (total - last));
  }
  const [maxNames, maxOthers] = projected
    ? [PROJECTED_NAMES, PROJECTED_OTHERS]
    : [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  const unique = [...board.columns, ...board.others].filter((column) => countAfter(column, shown) === 1);
  const leader = done ? board.summary.winningNumber : Math.min(...unique.map(({ number }) => number));
  const state = (column: Column) => {
    const picks = countAfter(column, shown);
    return picks === 0 ? "empty" : picks > 1 ? "shared" : column.number === leader ? "leading" : "unique";
  };
  const picked = board.others.filter((column) => countAfter(column, shown) > 0);
  const others = picked.filter(({ number }, index) => index < maxOthers || number === leader);
  const unlisted = picked
    .filter((column) => !others.includes(column))
    .reduce((sum, column) => sum + countAfter(column, shown), done ? board.unlisted : 0);
  const tallest = Math.max(...board.columns.map(({ count }) => count));
  const crowded = board.columns.some(({ count, names }) => count > names.length);
  return (
    <div class="lun-board">
      <ol
        class="lun-columns"
        style={{
          "--columns": board.columns.length,
          "--digits": String(board.columns[board.columns.length - 1]?.number).length,
        }}
      >
        {board.columns.map((column) => {
          const picks = countAfter(column, shown);
          return (
            <li key={column.number} data-state={state(column)} data-mine={column.number === mine}>
              <div key={Math.min(picks, 2)} class="lun-tile">
                <b class="display">{column.number}</b>
                <TileState state={state(column)} picks={picks} />
              </div>
              {crowded && picks > 1 ? (
                <div class="lun-heap" style={{ "--share": picks / tallest }} />
              ) : (
                <Names names={column.names.slice(0, picks)} limit={maxNames} />
              )}
            </li>
          );
        })}
      </ol>
      {board.others.length > 0 && (
        <ul class="lun-others" aria-label={words.otherNumbers}>
          {others.map((column) => (
            <li key={column.number} class="lun-tile" data-state={state(column)} data-mine={column.number === mine}>
              <b class="display">{column.number}</b>
              <TileState state={state(column)} picks={countAfter(column, shown)} />
              {countAfter(column, shown) === 1 &&
                (!projected || board.others.length <= NAMED_OTHERS || column.number === leader) && (
                  <Name>{column.names[0] ?? null}</Name>
                )}
            </li>
          ))}
          {unlisted > 0 && <li class="soft">{words.morePicks(unlisted)}</li>}
        </ul>
      )}
    </div>
  );
}

/** Shows the tile's state as an icon and as text, for those who cannot tell its colour. */
function TileState({ state, picks }: { state: string; picks: number }) {
  return (
    <span class="lun-mark">
      {picks > 0 && <Icon name={picks > 1 ? "cross" : state === "leading" ? "crown" : "check"} />}
      <span aria-hidden="true">{picks > 1 && picks}</span>
      <span class="unseen">{words.pickCount(picks)}</span>
    </span>
  );
}

function Names({ names, limit }: { names: string[]; limit: number }) {
  const shown =
    names.length > limit ? [...names.slice(0, limit - 1), words.moreNames(names.length - limit + 1)] : names;
  return (
    <div class="lun-names" data-crowded={shown.length > 4} tabIndex={shown.length > 2 ? 0 : undefined}>
      {shown.map((name, index) => (
        <Name key={`${index} ${name}`}>{name}</Name>
      ))}
    </div>
  );
}
