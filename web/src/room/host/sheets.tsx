// Keeping a game in a Google Sheet: setting it up, how it stands, and restoring from it.

import { useCallback, useEffect, useState } from "preact/hooks";
import type { ProgrammeRow, SheetStatus } from "../../generated/room";
import type { Reply } from "../../net/link";
import type { RoomLink } from "../../net/room-link";
import { Confirm, Select, useAction } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { count, Problem } from "../../ui/parts";
import { type CardProps, hostParts } from "./parts";
import { SheetSetup } from "./sheet-setup";

const POLL_MS = 3000;

const mirrored = (game: { type: string }) => hostParts[game.type]?.mirrored === true;

function useStatus(link: RoomLink, gameId: string | undefined): [Reply<SheetStatus> | undefined, () => Promise<void>] {
  const [status, setStatus] = useState<[string, Reply<SheetStatus>]>();
  const ask = useCallback(async () => {
    if (!gameId || !link.online.peek()) return;
    const reply = await link.send<SheetStatus>("sheets:status", { gameId });
    if (reply.ok || reply.code === "forbidden") setStatus([gameId, reply]);
  }, [link, gameId]);
  useEffect(() => {
    void ask();
    const timer = setInterval(ask, POLL_MS);
    return () => clearInterval(timer);
  }, [ask]);
  return [status?.[0] === gameId ? status?.[1] : undefined, ask];
}

function Trouble({ status }: { status: SheetStatus }) {
  return (
    <p class="tip" role="status">
      <Icon name="warn" />
      <span>
        <b>The Google Sheet is behind{status.waiting > 0 && ` by ${count(status.waiting, "round")}`}.</b>{" "}
        {status.problem} The game goes on, and the sheet catches up by itself.
      </span>
    </p>
  );
}

/** For the game on the phones, wherever the host is looking. */
export function SheetWarning({ link, view: { room } }: CardProps) {
  const [status] = useStatus(link, room.game && mirrored(room.game) ? room.game.id : undefined);
  return status?.ok && status.problem ? <Trouble status={status} /> : null;
}

export function Sheets({ link, view, staff }: CardProps) {
  const games = staff.games.filter(mirrored);
  const [chosen, setChosen] = useState(view.room.game?.id);
  const game = games.find(({ id }) => id === chosen) ?? games[games.length - 1];
  const label = (game: ProgrammeRow) => `${staff.games.indexOf(game) + 1}. ${game.name}`;
  return (
    <section class="card stack sheets">
      <h2>Google Sheets</h2>
      {games.length > 1 && game && (
        <Select label="For" options={games.map((one) => [one.id, label(one)])} value={game.id} onChoose={setChosen} />
      )}
      {game ? (
        <Sheet key={game.id} link={link} gameId={game.id} rehearsing={view.room.rehearsing} />
      ) : (
        <p class="soft">A game of Lowest Unique Number can be kept in a sheet, round by round.</p>
      )}
    </section>
  );
}

function Sheet({ link, gameId, rehearsing }: { link: RoomLink; gameId: string; rehearsing: boolean }) {
  const [status, refresh] = useStatus(link, gameId);
  const [editing, setEditing] = useState(false);
  const [said, setSaid] = useState<string>();
  const { busy, problem, run } = useAction();
  if (!status?.ok) return <p class="soft">{status?.message ?? "Looking…"}</p>;

  async function ask(name: string, done: (reply: { players?: number }) => string): Promise<Reply> {
    setSaid("Waiting for Google…");
    const reply = await link.sendSlow<{ players?: number }>(name, { gameId });
    setSaid(reply.ok ? done(reply) : undefined);
    await refresh();
    return reply;
  }
  const test = () => run(() => ask("sheets:test", () => "The connection works."));
  if (!status.connected || editing) {
    async function connected() {
      await refresh();
      setEditing(false);
      void test();
    }
    return (
      <SheetSetup
        link={link}
        gameId={gameId}
        status={status}
        onConnected={connected}
        onCancel={editing ? () => setEditing(false) : undefined}
      />
    );
  }
  const standing = rehearsing
    ? "Nothing is sent during a rehearsal."
    : status.upToDate
      ? "The sheet is up to date."
      : "Sending to the sheet…";
  return (
    <>
      {status.problem ? <Trouble status={status} /> : <p class="sheet-standing">{standing}</p>}
      <a href={`https://docs.google.com/spreadsheets/d/${status.sheetId}`} target="_blank" rel="noreferrer">
        Open the spreadsheet
      </a>
      <div class="row fill">
        <button type="button" class="button" aria-busy={busy} onClick={test}>
          Test the connection
        </button>
        <button
          type="button"
          class="button"
          aria-busy={busy}
          onClick={() => run(() => ask("sheets:export", () => "Every round has been sent."))}
        >
          Export now
        </button>
        <button type="button" class="button" onClick={() => setEditing(true)}>
          Edit
        </button>
        <Confirm
          label="Restore from the sheet"
          warning="This game’s leaderboard and settings are replaced by the sheet’s. If the sheet has no players of this game, its latest game is taken over."
          onConfirm={() => ask("sheets:restore", ({ players }) => `Restored ${count(players ?? 0, "player")}.`)}
        />
        <Confirm
          label="Disconnect"
          warning="No more rounds are sent. What is in the sheet stays there."
          onConfirm={() => ask("sheets:disconnect", () => "")}
        />
      </div>
      <small role="status">{said}</small>
      <Problem>{problem}</Problem>
    </>
  );
}
