// A tournament's two tabs on a phone: the player's match, and how everyone stands.

import { count, Notice } from "../../ui/parts";
import type { GameProps } from "../parts";
import { Match } from "./match/match";
import { HowToPlay } from "./rules";
import { Bracket, Table } from "./standings";
import { personal, shared } from "./view";
import { describeRules } from "./words";

export function MatchPanel(props: GameProps) {
  const game = shared(props);
  const { match, out } = personal(props);
  if (match) {
    return (
      <Match key={match.key} link={props.link} match={match} pausedAt={props.game.pausedAt}>
        <p class="lede">{whatNext(props)}</p>
      </Match>
    );
  }
  return (
    <Notice icon="swords" title={game.round === 0 ? "You’re in!" : out ? "Watch from here" : "You play next round"}>
      <p>{out ? "The knockout goes on without you. Follow it under Table." : describeRules(game.rules)}</p>
      {!out && <HowToPlay hints={game.rules.hints} />}
    </Notice>
  );
}

function whatNext(props: GameProps): string {
  const { phase, liveMatches } = shared(props);
  const { out, row } = personal(props);
  if (phase === "done") return row ? `The tournament is over. You came #${row.rank}.` : "The tournament is over.";
  if (out) return "You are out. Follow the rest under Table.";
  if (phase === "playing") return `Waiting for ${count(liveMatches, "other match", "other matches")}.`;
  return "Keep this page open for the next round.";
}

export function TablePanel(props: GameProps) {
  const game = shared(props);
  const { row } = personal(props);
  if (game.top.length === 0 && game.bracket.length === 0) {
    return (
      <Notice icon="trophy" title="No results yet">
        <p>The table fills as matches end.</p>
      </Notice>
    );
  }
  return (
    <div class="stack">
      {row && (
        <p class="position">
          <span>
            You are <b class="display">#{row.rank}</b> of {game.ranked}
          </span>
          {count(row.wins, "win")}
        </p>
      )}
      {game.bracket.length > 0 && <Bracket rounds={game.bracket} />}
      {game.top.length > 0 && <Table rows={game.top} me={row?.seatId} />}
      <small>A win is a point. Draws break ties, and then how well your opponents did.</small>
    </div>
  );
}
