// The room's records as files.

import { useState } from "preact/hooks";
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
async function download(path: string): Promise<ActionResult> {
  try {
    const response = await fetch(path, { headers: { Authorization: `Bearer ${getStored("token")}` } });
    if (!response.ok) return received((await response.json()) as Refusal);
    const name = /filename\*=UTF-8''(.+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: decodeURIComponent(name ?? "") }).click();
    setTimeout(URL.revokeObjectURL, KEEP_BLOB_MS, href);
    return { ok: true };
  } catch {
    return NO_ANSWER;
  }
}

export function Downloads({ view, staff }: CardProps) {
  const { busy, problem, run } = useAction();
  const [chosen, setChosen] = useState(view.room.game?.id ?? "");
  const game = staff.games.find(({ id }) => id === chosen);
  const tables = game ? [...(hostParts[game.type]?.tables ?? []), "scores"] : ROOM_TABLES;
  const get = (file: string) => () => run(() => download(`/api/rooms/${view.room.code}/${file}`));
  return (
    <Card title={words.download}>
      <Button primary icon="save" label={words.allForExcel} aria-busy={busy} onClick={get("export.xlsx")} />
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
