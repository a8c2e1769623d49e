// Polls the status of a game's sheet, and describes any trouble with it.

import { useCallback, useEffect, useState } from "preact/hooks";
import type { ProgrammeRow } from "../../../generated/room";
import type { SheetStatus, SheetTrouble } from "../../../generated/sheets";
import type { Reply } from "../../../net/link";
import type { RoomLink } from "../../../net/room-link";
import { renderSentence } from "../../../text/server";
import { Name } from "../../../ui/basics";
import { Icon } from "../../../ui/icon";
import { words } from "./words/sheets";

const POLL_MS = 2000;

/** The latest status, and a way to ask again now. */
export function useSheetStatus(
  link: RoomLink,
  game: ProgrammeRow | undefined,
): [Reply<SheetStatus> | undefined, () => Promise<void>] {
  const [status, setStatus] = useState<[string, Reply<SheetStatus>]>();
  const [gameId, finished, online] = [game?.id, game?.status === "past", link.online.value];
  const ask = useCallback(async () => {
    if (!gameId || !online) return;
    let reply = await link.send("sheets:status", { gameId });
    // A sheet that the first release or a program connected does not yet follow the room's new games.
    if (reply.ok && reply.leftOut && reply.url !== null && !finished) {
      await link.send("sheets:connect", { gameId, url: reply.url, sheetId: reply.sheetId, follow: true });
      reply = await link.send("sheets:status", { gameId });
    }
    if (reply.ok || reply.code === "forbidden") setStatus([gameId, reply]);
  }, [link, gameId, finished, online]);
  useEffect(() => {
    void ask();
    const timer = setInterval(ask, POLL_MS);
    return () => clearInterval(timer);
  }, [ask]);
  return [status?.[0] === gameId ? status?.[1] : undefined, ask];
}

/** Games often share a name, so each has its place in the programme too. */
export function gameLabel(games: ProgrammeRow[], game: ProgrammeRow): string {
  return `${games.indexOf(game) + 1}. ${game.name}`;
}

export function Trouble(props: { trouble: SheetTrouble; gameId: string; games: ProgrammeRow[] }) {
  const { gameId, problem, waiting, willPass } = props.trouble;
  const other = gameId === props.gameId || willPass ? undefined : props.games.find(({ id }) => id === gameId);
  return (
    <p class="tip">
      <Icon name="warn" />
      <span>
        <b>{waiting > 0 ? words.behindBy(waiting) : words.notWorking}</b>{" "}
        {renderSentence(problem.sentence, problem.values)}{" "}
        {other && <span>{words.concerns(<Name>{gameLabel(props.games, other)}</Name>)} </span>}
        {willPass ? words.catchesUp : words.roundsKept}
      </span>
    </p>
  );
}
