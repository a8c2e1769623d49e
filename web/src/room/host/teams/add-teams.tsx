// Adding teams: typed, imported from a file, or copied from an earlier room.

import { useState } from "preact/hooks";
import { NO_ANSWER, type Reply, received } from "../../../net/link";
import { useDraft } from "../../../storage/drafts";
import { myRooms } from "../../../storage/my-rooms";
import { getStored } from "../../../storage/storage";
import { Card, Problem } from "../../../ui/basics";
import { Form, Select, useAction } from "../../../ui/form";
import type { HostProps } from "../props";
import { words } from "../words/people";

async function upload(code: string, list: BodyInit): Promise<Reply<{ teams: unknown[] }>> {
  try {
    const response = await fetch(`/api/rooms/${code}/teams/import`, {
      method: "POST",
      headers: { Authorization: `Bearer ${getStored("token")}` },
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
    <Card title={words.addTeams} class="add-teams">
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
    </Card>
  );
}
