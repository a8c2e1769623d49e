// The list of teams: editing them, and dealing the players out among them.

import { useState } from "preact/hooks";
import type { TeamRow } from "../../../generated/room";
import type { Editable } from "../../../net/edits";
import type { Args } from "../../../net/protocol";
import type { RoomLink } from "../../../net/room-link";
import { Button, Name, Problem, Swatch } from "../../../ui/basics";
import { EditField, SaveStatus, useEdit } from "../../../ui/editing";
import { Confirm, useAction } from "../../../ui/form";
import type { HostProps } from "../props";
import { words } from "../words/people";

export function TeamList({ link, host, teams }: HostProps & { teams: TeamRow[] | undefined }) {
  const [opened, setOpened] = useState<string>();
  const { problem, run } = useAction();
  return (
    <section class="card stack add-teams">
      <h2>
        {words.teams} <small>{teams?.length || ""}</small>
      </h2>
      {teams?.length === 0 && <p class="soft">{words.noTeams}</p>}
      {!!teams?.length && host.seats > 0 && (
        <div class="row fill">
          <Button label={words.dealTeamless} onClick={() => run(() => link.send("team:deal", {}))} />
          <Confirm
            label={words.dealAgain}
            warning={words.dealAgainWarning}
            onConfirm={() => link.send("team:deal", { everyone: true })}
          />
        </div>
      )}
      <Problem>{problem}</Problem>
      <ul class="roster tall">
        {teams?.map((team) => (
          <li key={team.teamId} class="stack">
            <div class="roster-row">
              <Swatch colour={team.colour} />
              <Name>{team.teamName}</Name>
              <small>{words.players(team.members)}</small>
              <Button
                icon="dots"
                aria-label={words.optionsFor(team.teamName)}
                aria-expanded={opened === team.teamId}
                onClick={() => setOpened(opened === team.teamId ? undefined : team.teamId)}
              />
            </div>
            {opened === team.teamId && <EditTeam link={link} team={team} />}
          </li>
        ))}
      </ul>
    </section>
  );
}

function EditTeam({ link, team: { teamId, teamName, colour } }: { link: RoomLink; team: TeamRow }) {
  const field = (key: keyof Args<"team:edit">, label: string): Editable => ({
    key: `team ${teamId} ${key}`,
    label: `${teamName}, ${label}`,
    read: (text) => ({ name: "team:edit", data: { teamId, [key]: text } }),
  });
  const swatch = useEdit(link, field("colour", words.colour), colour);
  return (
    <div class="stack roster-options">
      <EditField link={link} field={field("name", words.teamName)} stored={teamName} label={words.teamName} />
      <div class="field">
        <label for="team-colour">{words.colour}</label>
        <input id="team-colour" type="color" {...swatch.input} />
        <Problem>{swatch.problem}</Problem>
      </div>
      <SaveStatus link={link} prefix={`team ${teamId} `} />
      <Confirm
        label={words.removeTeam}
        warning={words.removeTeamWarning}
        onConfirm={() => link.send("team:remove", { teamId })}
      />
    </div>
  );
}
