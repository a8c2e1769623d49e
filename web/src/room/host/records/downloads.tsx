// The room's records as files.

import { useEffect, useState } from "preact/hooks";
import { hostParts } from "../../../games/host-parts";
import { NO_ANSWER, type Refusal, received } from "../../../net/link";
import { getStored } from "../../../storage/storage";
import { Button, Card, Problem } from "../../../ui/basics";
import { type ActionResult, Select, useAction } from "../../../ui/form";
import type { CardProps } from "../props";
import { words } from "./words/records";

const ROOM_TABLES = ["standings", "games", "roster", "bonuses"];
/** Long enough for any browser to have started saving. */
const KEEP_BLOB_MS = 60_000;

/** A link cannot carry the host's token, so the file is fetched and then handed to the browser. */
async function download(path: string, onProgress: (share: number) => void): Promise<ActionResult> {
  try {
    const response = await fetch(`${path}?progress=true`, {
      headers: { Authorization: `Bearer ${getStored("token")}` },
    });
    if (!response.ok) return received((await response.json()) as Refusal);
    const name = /filename\*=UTF-8''(.+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
    const href = URL.createObjectURL(await readAll(response, onProgress));
    Object.assign(document.createElement("a"), { href, download: decodeURIComponent(name ?? "") }).click();
    setTimeout(URL.revokeObjectURL, KEEP_BLOB_MS, href);
    return { ok: true };
  } catch {
    return NO_ANSWER;
  }
}

async function readAll(response: Response, onProgress: (share: number) => void): Promise<Blob> {
  const [reader, length] = [response.body?.getReader(), Number(response.headers.get("Content-Length"))];
  const parts: BlobPart[] = [];
  for (let bytes = 0, part = await reader?.read(); part?.value; part = await reader?.read()) {
    parts.push(part.value);
    bytes += part.value.length;
    if (bytes < length) onProgress(bytes / length);
  }
  return new Blob(parts, { type: response.headers.get("Content-Type") ?? "" });
}

export function Downloads({ link, view, staff }: CardProps) {
  const { busy, problem, run } = useAction();
  const [progress, setProgress] = useState<[stage: string, share: number]>();
  useEffect(() => link.hear("export:progress", ({ share }) => setProgress([words.preparing, share])), [link]);
  const [chosen, setChosen] = useState(view.room.game?.id ?? "");
  const game = staff.games.find(({ id }) => id === chosen);
  const tables = game ? [...(hostParts[game.type]?.tables ?? []), "scores"] : ROOM_TABLES;
  const get = (file: string) => () =>
    run(() => {
      setProgress(undefined);
      return download(`/api/rooms/${view.room.code}/${file}`, (share) => setProgress([words.downloading, share]));
    });
  return (
    <Card title={words.download}>
      <Button primary icon="save" label={words.allForExcel} aria-busy={busy} onClick={get("export.xlsx")} />
      {busy && progress && (
        <label class="stack">
          {progress[0]}
          <progress value={progress[1]} style={{ width: "100%" }} />
        </label>
      )}
      <Problem>{problem}</Problem>
      <h3>{words.csvFiles}</h3>
      <small>{words.csvInExcel}</small>
      <Select
        label={words.oneTableOf}
        names
        options={[
          ["", words.wholeRoom],
          ...staff.games.map(({ id, name }, index): [string, string] => [id, `${index + 1}. ${name}`]),
        ]}
        value={game?.id ?? ""}
        onChoose={setChosen}
      />
      <div class="row fill">
        {tables.map((table) => (
          <button
            key={table}
            type="button"
            class="button"
            onClick={get(`${game ? `games/${game.id}/` : ""}${table}.csv`)}
          >
            {table}.csv
          </button>
        ))}
      </div>
      <Button label={words.allAsJson} onClick={get("export.json")} />
      <small>{words.filesHold}</small>
    </Card>
  );
}
