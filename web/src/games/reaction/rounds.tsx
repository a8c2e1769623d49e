// For the scorer: every press of a round, and discarding the round or counting it again.

import { useState } from "preact/hooks";
import type { LoggedPress, RoundLog } from "../../generated/reaction";
import { useQuery } from "../../net/use-query";
import { Button, Card, Choice, Problem } from "../../ui/basics";
import { Confirm, useAction } from "../../ui/form";
import { Icon } from "../../ui/icon";
import type { StaffProps } from "../parts";
import { Times } from "./results";
import { shared, staff } from "./view";
import { words } from "./words/host";

/**
 * Rounds that count are numbered as the players see them. The others are labelled by status, with a letter if needed.
 */
function roundLabels(rounds: RoundLog["rounds"]): [number, string][] {
  return rounds.map(([round, how]) => {
    const alike = rounds.filter(([, other]) => other === how).map(([number]) => number);
    const index = alike.indexOf(round);
    if (how === "counted") return [round, words.countedRound(index + 1)];
    return [round, `${words.standing[how]} ${alike.length > 1 ? String.fromCharCode(65 + (index % 26)) : ""}`.trim()];
  });
}

export function Rounds(props: StaffProps) {
  const { link, view, game } = props;
  const [chosen, setChosen] = useState<{ round: number; of: number }>();
  const [latest, setLatest] = useState(0);
  const log = useQuery(link, "round:log", {
    gameId: game.id,
    round: chosen?.of === latest ? chosen.round : undefined,
  });
  const newest = log?.rounds[log.rounds.length - 1]?.[0] ?? 0;
  if (newest !== latest) setLatest(newest);
  const { problem, run } = useAction();
  const open = view.room.game?.id === game.id && shared(props).open;
  const standing = log?.rounds.find(([round]) => round === log.round)?.[1];
  if (!open && !standing) return null;
  const shown = { gameId: game.id, round: log?.round ?? 0 };
  const labels = roundLabels(log?.rounds ?? []);
  const warning = game.status === "past" ? words.discardWhenOver : words.discardWarning;
  return (
    <Card title={open ? words.liveResults : words.results} class="rx-rounds">
      {!open && log && (log.rounds.length > 1 || standing !== "counted") && (
        <Choice
          label={words.round}
          options={labels}
          value={log.round ?? 0}
          onChoose={(round) => setChosen({ round, of: latest })}
        />
      )}
      <Times rows={open ? staff(props).presses : (log?.presses ?? [])} note={remark} />
      {!open && standing === "counted" && (
        <>
          <small>{game.settings.showOnDashboard ? words.saved : words.savedHeldBack}</small>
          <Confirm
            key={log?.round}
            label={words.discard}
            warning={warning}
            onConfirm={() => link.send("round:discard", shown)}
          />
        </>
      )}
      {!open && standing === "discarded" && (
        <Button label={words.restore} onClick={() => run(() => link.send("round:restore", shown))} />
      )}
      {!open && standing === "cut" && (
        <small>{game.status === "past" ? words.stoppedWhenOver : words.stoppedNote}</small>
      )}
      <Problem>{problem}</Problem>
    </Card>
  );
}

function remark({ evidence }: LoggedPress) {
  if (!evidence || evidence.claimedMs === null || !(evidence.overruled || evidence.doubtful)) return null;
  return (
    <small class="rx-remark">
      <Icon name="flag" />
      {(evidence.overruled ? words.overruled : words.doubtful)(evidence.claimedMs, evidence.elapsedMs)}
    </small>
  );
}
