// The History tab on a phone: the plain history, or the debrief, whose code is fetched when it is asked for.

import { useState } from "preact/hooks";
import { lazy } from "../../ui/lazy";
import { Choice } from "../../ui/parts";
import type { GameProps } from "../parts";
import { History } from "./history";

const Debrief = lazy(async () => (await import("./debrief")).Debrief);
const PAGES: [string, string][] = [
  ["history", "Numbers"],
  ["debrief", "Debrief"],
];

export function HistoryTab(props: GameProps) {
  const [page, setPage] = useState("history");
  return (
    <div class="stack">
      <Choice label="Show" options={PAGES} value={page} onChoose={setPage} />
      {page === "history" ? <History {...props} /> : <Debrief {...props} />}
    </div>
  );
}
