// The evaluator's table: codes, connections, and every press with what lies behind it.

import { useState } from "preact/hooks";
import type { Desk as DeskView, LoggedPress, RoundLog, Standing } from "../../generated/reaction";
import type { CodeRow, CodeStatus, Latency } from "../../generated/room";
import { useQuery } from "../../net/use-query";
import { Confirm, useAction } from "../../ui/form";
import { Icon, type IconName } from "../../ui/icon";
import { Choice, count, Name, Problem } from "../../ui/parts";
import type { GameProps, StaffProps } from "../parts";
import { Times } from "./results";
import { shared } from "./view";

const STATUS: Record<CodeStatus, [IconName, string]> = {
  available: ["wait", "Available"],
  active: ["check", "Active"],
  used: ["offline", "Used"],
  disabled: ["cross", "Disabled"],
};
const STANDING: Record<Standing, string> = {
  counted: "",
  practice: " practice",
  discarded: " discarded",
  cut: " stopped",
};
const NO_DESK: DeskView = { nextRound: 0, entrants: [], presses: [] };

/** The staff's view follows the shared one by a moment, so it may still be the last game's. */
export function desk({ view, game }: GameProps): DeskView {
  const own = view.staff?.game as Partial<DeskView> | null | undefined;
  return view.room.game?.id === game.id && own?.entrants ? (own as DeskView) : NO_DESK;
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
  return (
    <section class="card stack rx-rounds">
      <h2>{open ? "Live results" : "Results"}</h2>
      {!open && log && (log.rounds.length > 1 || standing !== "counted") && (
        <Choice
          label="Round"
          options={log.rounds.map(([round, how]) => [round, `#${round}${STANDING[how]}`])}
          value={log.round ?? 0}
          onChoose={(round) => setChosen({ round, of: latest })}
        />
      )}
      <Times rows={open ? desk(props).presses : (log?.presses ?? [])} note={remark} />
      {!open && standing === "counted" && (
        <>
          <small>Saved to the scoreboard.</small>
          <Confirm
            label="Discard this round"
            warning="Its scores leave the scoreboard, and it can be played again."
            onConfirm={() => order("round:discard")}
          />
        </>
      )}
      {!open && standing === "discarded" && (
        <button type="button" class="button" onClick={() => run(() => order("round:restore"))}>
          Count it after all
        </button>
      )}
      {!open && standing === "cut" && (
        <small>This round was stopped. Its presses score nothing, and it can be run again.</small>
      )}
      <Problem>{problem}</Problem>
    </section>
  );
}

function remark({ evidence }: LoggedPress) {
  if (!evidence?.overruled && !evidence?.doubtful) return null;
  return (
    <small class="rx-remark">
      <Icon name="flag" />
      {evidence.overruled ? "Overruled" : "Doubtful"}: claimed {evidence.claimedMs} ms, arrived after{" "}
      {evidence.elapsedMs} ms
    </small>
  );
}

function Quality({ latency, allowed }: { latency: Latency | null | undefined; allowed: number }) {
  if (!latency) return null;
  const quality = latency.worst > allowed ? "poor" : latency.worst > allowed / 2 ? "fair" : "good";
  return (
    <span class="rx-quality" data-quality={quality}>
      {quality} link, {latency.median} ms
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
      <h2>Team codes</h2>
      <div class="row fill">
        <button type="button" class="button" onClick={() => setShown(!shown)}>
          <Icon name="eye" />
          {shown ? "Hide codes" : "Show codes"}
        </button>
        <a class="button" href={`/r/${link.code}/cards?game=${game.id}`} target="_blank" rel="noreferrer">
          <Icon name="print" />
          QR cards
        </a>
      </div>
      {game.status === "coming" && <p class="soft">Codes work once the game has started.</p>}
      {wrong > 0 && (
        <p class="tip">
          <Icon name="flag" />
          {count(wrong, "wrong code has", "wrong codes have")} been tried. If typing is refused, QR cards still work.
        </p>
      )}
      <ul class="roster">
        {codes?.map(({ teamId, teamName, code, status }) => (
          <li key={teamId} class="stack">
            <div class="rx-code" data-status={status}>
              <div>
                <Name>{teamName}</Name>
                <small>
                  <Icon name={STATUS[status][0]} />
                  {STATUS[status][1]}
                  {latencies.get(teamId) && " ·"}{" "}
                  <Quality latency={latencies.get(teamId)} allowed={Number(game.settings.maxLagMs)} />
                </small>
              </div>
              <span class="room-code">{shown ? code : "•••••"}</span>
              <button
                type="button"
                class="button"
                aria-label={`Options for ${teamName}`}
                aria-expanded={opened === teamId}
                onClick={() => setOpened(opened === teamId ? undefined : teamId)}
              >
                <Icon name="dots" />
              </button>
            </div>
            {opened === teamId && (
              <div class="row fill roster-options">
                <Confirm
                  label={status === "used" || status === "disabled" ? "Generate new" : "Reset code"}
                  warning="The old code and its card stop working, and their phone is sent out."
                  onConfirm={() => link.send("team:reset", about(teamId))}
                />
                {status !== "disabled" && (
                  <Confirm
                    label={status === "active" ? "Kick" : "Disable"}
                    warning="The team is out of this game until you generate a new code."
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
                    {projected === teamId ? "Take off the projector" : "Project this code"}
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
      <h2>Slowest connections</h2>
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
