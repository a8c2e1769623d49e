// Keeping a room's games in a Google Sheet: the card with its controls, and the warning on other sections.

import "./sheets.css";
import { useEffect, useId, useState } from "preact/hooks";
import { fromEveryGame, hostParts } from "../../../games/host-parts";
import type { ProgrammeRow } from "../../../generated/room";
import type { SheetStatus } from "../../../generated/sheets";
import type { GameCommand } from "../../../net/protocol";
import { Button, Card, Problem } from "../../../ui/basics";
import { Confirm, useAction } from "../../../ui/form";
import type { CardProps } from "../props";
import { words as hostWords } from "../words/host";
import { SheetRestore } from "./restore";
import { SheetSetup, useForgetUsedSecret, useSetupDraft } from "./setup";
import { gameLabel, Trouble, useSheetStatus } from "./status";
import { words } from "./words/sheets";

const mirrored = (game: { type: string }) => hostParts[game.type]?.words.sheetsHint !== undefined;

/** The game that is being played, or else the one that is being set up, or else the last to be played. */
function currentGame({ view, staff }: CardProps): ProgrammeRow | undefined {
  const games = staff.games.filter(mirrored);
  return (
    games.find(({ status }) => status === "running") ??
    games.find(({ status }) => status === "coming") ??
    games.find(({ id }) => id === view.room.game?.id) ??
    games[games.length - 1]
  );
}

/** For any of the room's games, wherever the host is looking. */
export function SheetWarning(props: CardProps) {
  const game = currentGame(props);
  const [status] = useSheetStatus(props.link, game);
  if (!game || !status?.ok || !status.trouble || !props.link.online.value) return null;
  return (
    <div role="status">
      <Trouble trouble={status.trouble} gameId={game.id} games={props.staff.games} />
    </div>
  );
}

export function Sheets(props: CardProps) {
  const id = useId();
  const games = props.staff.games.filter(mirrored);
  const [chosen, setChosen] = useState<string>();
  const game = games.find((one) => one.id === chosen) ?? currentGame(props);
  return (
    <Card title={words.sheets} class="sheets">
      {games.length > 1 && game && (
        <div class="field">
          <label for={id}>{words.forGame}</label>
          <select id={id} value={game.id} onChange={(event) => setChosen(event.currentTarget.value)}>
            {games.map((one) => (
              <option key={one.id} value={one.id} translate={false}>
                {`${gameLabel(props.staff.games, one)} · ${hostWords.status[one.status]}`}
              </option>
            ))}
          </select>
        </div>
      )}
      {game ? (
        <Sheet key={game.id} {...props} game={game} />
      ) : (
        <p class="soft">{fromEveryGame("sheetsHint").join(" ")}</p>
      )}
    </Card>
  );
}

function Sheet({ game, ...props }: CardProps & { game: ProgrammeRow }) {
  const { link, view, staff } = props;
  const [status, refresh] = useSheetStatus(link, game);
  const [draft, setDraft] = useSetupDraft(link);
  const [restoring, setRestoring] = useState(false);
  const [outcome, setOutcome] = useState<{ ok: boolean; message: string }>();
  const { busy, run } = useAction();
  const online = link.online.value;
  const trouble = status?.ok && online ? status.trouble : null;
  const troubled = trouble !== null;
  const rehearsing = view.room.rehearsing;
  useForgetUsedSecret(link, status);
  // A button's result is cleared once the situation has changed.
  useEffect(() => setOutcome(undefined), [online, rehearsing]);
  useEffect(() => {
    if (troubled) setOutcome(undefined);
  }, [troubled]);
  if (!status?.ok) return <p class="soft">{status?.message ?? (online ? words.looking : words.unknownOffline)}</p>;

  const ask = (name: GameCommand, success: string) =>
    run(async () => {
      setOutcome(undefined);
      const reply = await link.sendSlow(name, { gameId: game.id });
      await refresh();
      if (reply.ok) setOutcome({ ok: true, message: success });
      // Google's failures are in the status, which drops them when they end.
      else if (reply.code !== "unavailable" || !reply.sentence) setOutcome(reply);
      return reply;
    });
  const test = () => ask("sheets:test", words.tested);
  if (!status.connected || draft) {
    async function connected() {
      await refresh();
      setDraft(undefined);
      void test();
    }
    return <SheetSetup link={link} gameId={game.id} status={status} onConnected={connected} />;
  }
  async function disconnect() {
    const reply = await link.send("sheets:disconnect", { gameId: game.id });
    await refresh();
    return reply;
  }
  function restored(players: number) {
    setRestoring(false);
    setOutcome({ ok: true, message: words.restored(players) });
    void refresh();
  }
  const [statusText, good] = describeStatus(status, { online, busy, rehearsing });
  return (
    <>
      <div class="stack" role="status">
        {trouble ? (
          <Trouble trouble={trouble} gameId={game.id} games={staff.games} />
        ) : (
          <p class={good ? "sheet-standing" : "soft"}>{statusText}</p>
        )}
        {outcome?.ok && !trouble && <small>{outcome.message}</small>}
      </div>
      <Problem>{outcome && !outcome.ok && !trouble ? outcome.message : undefined}</Problem>
      {status.continued && <small>{words.continued}</small>}
      <a href={`https://docs.google.com/spreadsheets/d/${status.sheetId}`} target="_blank" rel="noreferrer">
        {words.openSheet}
      </a>
      {restoring ? (
        <SheetRestore
          link={link}
          game={game}
          label={gameLabel(staff.games, game)}
          troubled={troubled}
          onFailed={refresh}
          onRestored={restored}
          onCancel={() => setRestoring(false)}
        />
      ) : (
        <div class="row fill">
          <Button label={words.test} aria-busy={busy} onClick={test} />
          <Button
            label={words.exportNow}
            aria-busy={busy}
            disabled={rehearsing}
            onClick={() => ask("sheets:export", words.exported)}
          />
          <Button label={words.edit} onClick={() => setDraft({})} />
          <Button
            label={words.restore}
            disabled={rehearsing}
            onClick={() => {
              setOutcome(undefined);
              setRestoring(true);
            }}
          />
          <Confirm label={words.disconnect} warning={words.disconnectWarning} onConfirm={disconnect} />
        </div>
      )}
      {status.oldScript && !restoring && <small>{words.oldScript}</small>}
    </>
  );
}

/** The status line when there is no trouble, and whether the sheet is up to date. */
function describeStatus(
  status: SheetStatus,
  now: { online: boolean; busy: boolean; rehearsing: boolean },
): [string, boolean] {
  if (!now.online) return [words.unknownOffline, false];
  if (now.busy) return [words.waitingForGoogle, false];
  if (now.rehearsing) return [words.notInRehearsal, false];
  return status.sending ? [words.sending, false] : [words.upToDate, true];
}
