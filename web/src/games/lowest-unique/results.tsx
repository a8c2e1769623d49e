// The Results tab: the replay, the winner, and then the final board until the next reveal.

import "./results.css";
import { useState } from "preact/hooks";
import type { Board as BoardView, RoundPick } from "../../generated/lowest-unique";
import { Button, Name, Notice } from "../../ui/basics";
import { Confetti } from "../../ui/confetti";
import { useExtras } from "../../ui/extras";
import { Icon } from "../../ui/icon";
import type { GameProps } from "../parts";
import { Board } from "./board";
import { personal, replayed, shared } from "./view";
import { words as playWords } from "./words/play";
import { words } from "./words/results";

export function Results(props: GameProps) {
  const { board, pickers, round } = shared(props);
  const [wantsNames, setWantsNames] = useState(false);
  const hasNames = useExtras(props.link, props.view, wantsNames ? ["game.pickers"] : []) && pickers !== null;
  if (!board) {
    return (
      <Notice icon="play" title={words.noResults}>
        <p>{words.noResultsNote}</p>
      </Notice>
    );
  }
  const { summary } = board;
  const progress = replayed(props);
  const done = progress === 1;
  // The extra step leaves a pause before the first pick and after the last.
  const shown = Math.min(summary.totalGuesses, Math.floor(progress * (summary.totalGuesses + 1)));
  const me = personal(props);
  const mine = [me?.pick, me?.lastPick].find((pick) => pick?.round === summary.round);
  const won = summary.winnerSeatId !== null && summary.winnerSeatId === props.view.me.seat?.id;

  return (
    <div class="lun-results">
      {done ? <Winner board={board} won={won} /> : <Replaying shown={shown} total={summary.totalGuesses} />}
      {done && mine && !won && <p class="lun-verdict">{verdict(mine)}</p>}
      <Board
        board={board}
        pickers={board.pickers ?? pickers}
        shown={shown}
        done={done}
        mine={mine?.number}
        projected={props.view.me.role === "watcher"}
      />
      {!board.pickers && !hasNames && (
        <Button label={words.showNames} aria-busy={wantsNames} onClick={() => setWantsNames(true)} />
      )}
      <div class="lun-footer">
        <ul class="lun-legend" aria-hidden="true">
          <li data-state="leading">
            <Icon name="crown" /> {words.lowestUnique}
          </li>
          <li data-state="unique">
            <Icon name="check" /> {words.pickedOnce}
          </li>
          <li data-state="shared">
            <Icon name="cross" /> {words.shared}
          </li>
        </ul>
        {done && (
          <p class="lun-quick">{words.summary(summary.totalGuesses, summary.uniqueCount, summary.winningNumber)}</p>
        )}
      </div>
      {done && round.phase === "reveal" && summary.winningNumber !== null && <Confetti />}
    </div>
  );
}

function Replaying({ shown, total }: { shown: number; total: number }) {
  return (
    <div class="lun-banner">
      <span class="lun-ball display">?</span>
      <div>
        <h2>{words.whoHolds}</h2>
        <p>{words.picksIn(shown, total)}</p>
      </div>
    </div>
  );
}

function Winner({ board: { summary, scoring }, won }: { board: BoardView; won: boolean }) {
  const { round, winningNumber, winnerName, strategyPoints, streak } = summary;
  if (winningNumber === null) {
    return (
      <div key="none" class="lun-banner" data-outcome="none">
        <span class="lun-ball">
          <Icon name="cross" />
        </span>
        <div>
          <h2>{words.noWinner}</h2>
          <p>{playWords.round(round)}</p>
        </div>
      </div>
    );
  }
  return (
    <div key="won" class="lun-banner" data-outcome="won">
      <span class="lun-ball display" data-long={winningNumber > 99}>
        {winningNumber}
      </span>
      <div>
        <h2 class="lun-winner">{won ? words.youWin : words.wins(<Name>{winnerName}</Name>)}</h2>
        <p>{scoring ? words.prize(round, streak, strategyPoints) : words.noPrize(round)}</p>
      </div>
    </div>
  );
}

function verdict({ number, count }: RoundPick): string {
  if (count === undefined) return words.youPicked(number);
  return count > 1 ? words.youShared(number, count - 1) : words.notLowest(number);
}
