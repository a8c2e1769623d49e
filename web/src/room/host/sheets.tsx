// Keeping a game in a Google Sheet: setting it up, how it stands, and restoring from it.

import { useCallback, useEffect, useState } from "preact/hooks";
import type { ProgrammeRow, SheetStatus } from "../../generated/room";
import type { Reply } from "../../net/link";
import type { RoomLink } from "../../net/room-link";
import { render } from "../../text/server";
import { Confirm, Select, useAction } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/parts";
import { type CardProps, hostParts } from "./parts";
import { SheetSetup } from "./sheet-setup";
import { words } from "./words/records";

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
  const problem = status.problemSentence && render(status.problemSentence.sentence, status.problemSentence.values);
  return (
    <p class="tip" role="status">
      <Icon name="warn" />
      <span>
        <b>{status.waiting > 0 ? words.behindBy(status.waiting) : words.behind}</b> {problem} {words.catchesUp}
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
      <h2>{words.sheets}</h2>
      {games.length > 1 && game && (
        <Select
          label={words.forGame}
          options={games.map((one) => [one.id, label(one)])}
          value={game.id}
          onChoose={setChosen}
        />
      )}
      {game ? (
        <Sheet key={game.id} link={link} gameId={game.id} rehearsing={view.room.rehearsing} />
      ) : (
        <p class="soft">{words.sheetsHint}</p>
      )}
    </section>
  );
}

function Sheet({ link, gameId, rehearsing }: { link: RoomLink; gameId: string; rehearsing: boolean }) {
  const [status, refresh] = useStatus(link, gameId);
  const [editing, setEditing] = useState(false);
  const [said, setSaid] = useState<string>();
  const { busy, problem, run } = useAction();
  if (!status?.ok) return <p class="soft">{status?.message ?? words.looking}</p>;

  async function ask(name: string, done: (reply: { players?: number }) => string): Promise<Reply> {
    setSaid(words.waitingForGoogle);
    const reply = await link.sendSlow<{ players?: number }>(name, { gameId });
    setSaid(reply.ok ? done(reply) : undefined);
    await refresh();
    return reply;
  }
  const test = () => run(() => ask("sheets:test", () => words.tested));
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
  const standing = rehearsing ? words.notInRehearsal : status.upToDate ? words.upToDate : words.sending;
  return (
    <>
      {status.problem ? <Trouble status={status} /> : <p class="sheet-standing">{standing}</p>}
      <a href={`https://docs.google.com/spreadsheets/d/${status.sheetId}`} target="_blank" rel="noreferrer">
        {words.openSheet}
      </a>
      <div class="row fill">
        <button type="button" class="button" aria-busy={busy} onClick={test}>
          {words.test}
        </button>
        <button
          type="button"
          class="button"
          aria-busy={busy}
          onClick={() => run(() => ask("sheets:export", () => words.exported))}
        >
          {words.exportNow}
        </button>
        <button type="button" class="button" onClick={() => setEditing(true)}>
          {words.edit}
        </button>
        <Confirm
          label={words.restore}
          warning={words.restoreWarning}
          onConfirm={() => ask("sheets:restore", ({ players }) => words.restored(players ?? 0))}
        />
        <Confirm
          label={words.disconnect}
          warning={words.disconnectWarning}
          onConfirm={() => ask("sheets:disconnect", () => "")}
        />
      </div>
      <small role="status">{said}</small>
      <Problem>{problem}</Problem>
    </>
  );
}
