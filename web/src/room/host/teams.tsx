// Making teams, and dealing the players out among them.

import { useState } from "preact/hooks";
import type { TeamRow } from "../../generated/room";
import { useDraft } from "../../net/drafts";
import type { Editable } from "../../net/edits";
import { NO_ANSWER, type Reply, received } from "../../net/link";
import { myRooms } from "../../net/my-rooms";
import type { RoomLink } from "../../net/room-link";
import { recall } from "../../net/storage";
import { EditField, SaveStatus, useEdit } from "../../ui/editing";
import { Confirm, Form, Select, useAction } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Name, Problem, Swatch } from "../../ui/parts";
import type { HostProps } from "./parts";
import { words } from "./words/people";

async function upload(code: string, list: BodyInit): Promise<Reply<{ teams: unknown[] }>> {
  try {
    const response = await fetch(`/api/rooms/${code}/teams/import`, {
      method: "POST",
      headers: { Authorization: `Bearer ${recall("token")}` },
      body: list,
    });
    return received({ ok: response.ok, ...(await response.json()) });
  } catch {
    return NO_ANSWER;
  }
}

export function AddTeams({ link }: HostProps) {
  const [text, setText] = useDraft(`${link.code} teams`);
  const [copied, setCopied] = useState<string[]>([]);
  const [from, setFrom] = useState("");
  const [done, setDone] = useState("");
  const { problem, run } = useAction();
  const earlier = myRooms().filter(({ code, hosting }) => hosting && code !== link.code && !copied.includes(code));
  const source = earlier.find(({ code }) => code === from)?.code ?? earlier[0]?.code ?? "";

  async function add(list: BodyInit): Promise<Reply> {
    setDone("");
    const reply = await upload(link.code, list);
    if (reply.ok) setDone(words.teamsRead(reply.teams.length));
    return reply;
  }
  async function addTyped() {
    const reply = await add(text);
    if (reply.ok) setText("");
    return reply;
  }
  async function copy() {
    const reply = await link.add("room:copy", { from: source });
    if (reply.ok) setCopied([...copied, source]);
    setDone(reply.ok ? words.copiedRoom : "");
    return reply;
  }
  return (
    <section class="card stack add-teams">
      <h2>{words.addTeams}</h2>
      <Form submit={words.addTheseTeams} onSubmit={addTyped}>
        <div class="field">
          <label for="team-names">{words.teamNames}</label>
          <textarea
            id="team-names"
            rows={4}
            autoCorrect="off"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </div>
      </Form>
      <label class="button file-button">
        {words.importFile}
        <input
          type="file"
          class="unseen"
          onChange={({ currentTarget: input }) => {
            const file = input.files?.[0];
            if (file) void run(() => add(file)).then(() => Object.assign(input, { value: "" }));
          }}
        />
      </label>
      <Problem>{problem}</Problem>
      {earlier.length > 0 && (
        <Form submit={words.copyRoom} tone="plain" onSubmit={copy}>
          <Select
            label={words.earlierRoom}
            options={earlier.map(({ code, title }) => [code, `${title} (${code})`])}
            value={source}
            names
            onChoose={setFrom}
          />
        </Form>
      )}
      <small role="status">{done}</small>
    </section>
  );
}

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
          <button type="button" class="button" onClick={() => run(() => link.send("team:deal"))}>
            {words.dealTeamless}
          </button>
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
              <button
                type="button"
                class="button"
                aria-label={words.optionsFor(team.teamName)}
                aria-expanded={opened === team.teamId}
                onClick={() => setOpened(opened === team.teamId ? undefined : team.teamId)}
              >
                <Icon name="dots" />
              </button>
            </div>
            {opened === team.teamId && <EditTeam link={link} team={team} />}
          </li>
        ))}
      </ul>
    </section>
  );
}

function EditTeam({ link, team: { teamId, teamName, colour } }: { link: RoomLink; team: TeamRow }) {
  const field = (key: string, label: string): Editable => ({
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
