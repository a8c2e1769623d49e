// The evaluator's table: codes, connections, and every press with what lies behind it.

import { useState } from "preact/hooks";
import type { Desk as DeskView, LoggedPress, RoundLog } from "../../generated/reaction";
import type { CodeRow, CodeStatus, Latency } from "../../generated/room";
import { useQuery } from "../../net/use-query";
import { Confirm, useAction } from "../../ui/form";
import { Icon, type IconName } from "../../ui/icon";
import { Choice, Name, Problem, RoomCode } from "../../ui/parts";
import type { GameProps, StaffProps } from "../parts";
import { Times } from "./results";
import { shared } from "./view";
import { words } from "./words/host";

const STATUS_ICONS: Record<CodeStatus, IconName> = {
  available: "wait",
  active: "check",
  used: "offline",
  disabled: "cross",
};
const NO_DESK: DeskView = { nextRound: 0, entrants: [], presses: [] };

export function desk({ view, game }: GameProps): DeskView {
  return (view.room.game?.id === game.id && (view.staff?.game as DeskView | null)) || NO_DESK;
}

/** Rounds that count have the numbers that the room sees. The others have none, and get letters if they need them. */
function roundLabels(rounds: RoundLog["rounds"]): [number, string][] {
  return rounds.map(([round, how]) => {
    const alike = rounds.filter(([, other]) => other === how).map(([number]) => number);
    const index = alike.indexOf(round);
    if (how === "counted") return [round, words.countedRound(index + 1)];
    return [round, `${words.standing[how]} ${alike.length > 1 ? String.fromCharCode(65 + (index % 26)) : ""}`.trim()];
  });
}

export function Desk(props: StaffProps) {
  return (
    <>
      <Rounds {...props} />
      {props.view.room.teams > 0 ? props.game.status !== "past" && <Codes {...props} /> : <Connections {...props} />}
    </>
  );
}

function Rounds(props: StaffProps) {
  const { link, view, game } = props;
  const [chosen, setChosen] = useState<{ round: number; of: number }>();
  const [latest, setLatest] = useState(0);
  const log = useQuery<RoundLog>(link, "round:log", {
    gameId: game.id,
    round: chosen?.of === latest ? chosen.round : undefined,
  });
  const newest = log?.rounds[log.rounds.length - 1]?.[0] ?? 0;
  if (newest !== latest) setLatest(newest);
  const { problem, run } = useAction();
  const open = view.room.game?.id === game.id && shared(props).open;
  const standing = log?.rounds.find(([round]) => round === log.round)?.[1];
  if (!open && !standing) return null;
  const order = (name: string) => link.send(name, { gameId: game.id, round: log?.round });
  const labels = roundLabels(log?.rounds ?? []);
  const warning = game.status === "past" ? words.discardWhenOver : words.discardWarning;
  return (
    <section class="card stack rx-rounds">
      <h2>{open ? words.liveResults : words.results}</h2>
      {!open && log && (log.rounds.length > 1 || standing !== "counted") && (
        <Choice
          label={words.round}
          options={labels}
          value={log.round ?? 0}
          onChoose={(round) => setChosen({ round, of: latest })}
        />
      )}
      <Times rows={open ? desk(props).presses : (log?.presses ?? [])} note={remark} />
      {!open && standing === "counted" && (
        <>
          <small>{game.settings.showOnDashboard ? words.saved : words.savedHeldBack}</small>
          <Confirm key={log?.round} label={words.discard} warning={warning} onConfirm={() => order("round:discard")} />
        </>
      )}
      {!open && standing === "discarded" && (
        <button type="button" class="button" onClick={() => run(() => order("round:restore"))}>
          {words.restore}
        </button>
      )}
      {!open && standing === "cut" && (
        <small>{game.status === "past" ? words.stoppedWhenOver : words.stoppedNote}</small>
      )}
      <Problem>{problem}</Problem>
    </section>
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

function Quality({ latency, allowed }: { latency: Latency | null | undefined; allowed: number }) {
  if (!latency) return null;
  const quality = latency.worst > allowed ? "poor" : latency.worst > allowed / 2 ? "fair" : "good";
  return (
    <span class="rx-quality" data-quality={quality}>
      {words.quality[quality](latency.median)}
    </span>
  );
}

function Codes(props: StaffProps) {
  const { link, view, game } = props;
  const codes = useQuery<{ codes: CodeRow[] }>(link, "team:codes", { gameId: game.id })?.codes;
  const [shown, setShown] = useState(view.me.role === "scorer");
  const [opened, setOpened] = useState<string>();
  const { problem, run } = useAction();
  const latencies = new Map(desk(props).entrants.map(({ id, latency }) => [id, latency]));
  const wrong = view.staff?.wrongCodes ?? 0;
  const projected = view.room.scene === "card" ? view.live?.card?.teamId : undefined;
  const about = (teamId: string) => ({ gameId: game.id, teamId });
  return (
    <section class="card stack">
      <h2>{words.teamCodes}</h2>
      <div class="row fill">
        <button type="button" class="button" onClick={() => setShown(!shown)}>
          <Icon name="eye" />
          {shown ? words.hideCodes : words.showCodes}
        </button>
        <a class="button" href={`/r/${link.code}/cards?game=${game.id}`} target="_blank" rel="noreferrer">
          <Icon name="print" />
          {words.qrCards}
        </a>
      </div>
      {game.status === "coming" && <p class="soft">{words.codesLater}</p>}
      {wrong > 0 && (
        <p class="tip">
          <Icon name="flag" />
          {words.wrongCodes(wrong)}
        </p>
      )}
      <ul class="roster">
        {codes?.map(({ teamId, teamName, code, status }) => (
          <li key={teamId} class="stack">
            <div class="rx-code" data-status={status}>
              <div>
                <Name>{teamName}</Name>
                <small>
                  <Icon name={STATUS_ICONS[status]} />
                  {words.codeStatus[status]}
                  {latencies.get(teamId) && " ·"}{" "}
                  <Quality latency={latencies.get(teamId)} allowed={Number(game.settings.maxLagMs)} />
                </small>
              </div>
              <RoomCode code={shown ? code : "•••••"} />
              <button
                type="button"
                class="button"
                aria-label={words.optionsFor(teamName)}
                aria-expanded={opened === teamId}
                onClick={() => setOpened(opened === teamId ? undefined : teamId)}
              >
                <Icon name="dots" />
              </button>
            </div>
            {opened === teamId && (
              <div class="row fill roster-options">
                <Confirm
                  label={status === "used" || status === "disabled" ? words.newCode : words.resetCode}
                  warning={words.resetWarning}
                  onConfirm={() => link.send("team:reset", about(teamId))}
                />
                {status !== "disabled" && (
                  <Confirm
                    label={status === "active" ? words.kick : words.disable}
                    warning={words.kickWarning}
                    onConfirm={() => link.send("team:kick", about(teamId))}
                  />
                )}
                {view.me.role === "host" && (status === "available" || projected === teamId) && (
                  <button
                    type="button"
                    class="button"
                    onClick={() =>
                      run(() =>
                        link.send("room:screen", { show: projected === teamId ? "auto" : "card", ...about(teamId) }),
                      )
                    }
                  >
                    {projected === teamId ? words.unproject : words.project}
                  </button>
                )}
              </div>
            )}
          </li>
        ))}
      </ul>
      <Problem>{problem}</Problem>
    </section>
  );
}

function Connections(props: StaffProps) {
  const { entrants } = desk(props);
  if (entrants.length === 0 || props.game.status !== "running") return null;
  const worstFirst = [...entrants].sort((one, other) => (other.latency?.worst ?? 0) - (one.latency?.worst ?? 0));
  return (
    <section class="card stack">
      <h2>{words.slowest}</h2>
      <ul>
        {worstFirst.slice(0, 10).map(({ id, name, latency }) => (
          <li key={id} class="row spread">
            <Name>{name}</Name>
            <Quality latency={latency} allowed={Number(props.game.settings.maxLagMs)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
