// A team's page: it takes a typed code or a scanned card, and then shows the game.

import { useEffect, useRef, useState } from "preact/hooks";
import { Link, type Refusal, type Reply } from "../../net/link";
import type { RoomLink } from "../../net/room-link";
import { goTo } from "../../storage/storage";
import { plainCode } from "../../text/typed";
import { Button, Notice, Problem, usePageTitle } from "../../ui/basics";
import { Field } from "../../ui/form";
import { TeamCodeForm } from "../../ui/team-code-form";
import { Connecting, EntryPage, RoomGone } from "../entry-page";
import { words } from "../words/phone";
import { Playing } from "./playing";
import { usePlayerRoom } from "./use-player-room";

const RETRY_MS = 2000;

/** `code` is five digits from the address, or a card's token. */
export function TeamPage({ room: given, code }: { room: string | undefined; code: string | undefined }) {
  const [found, setFound] = useState<string>();
  // A mail scanner or a QR app's preview opens a link too, and must not use up the card.
  const [tapped, setTapped] = useState(!code || history.state?.tappedFor === code);
  function tap() {
    history.replaceState({ ...history.state, tappedFor: code }, "");
    setTapped(true);
  }
  if (!tapped) {
    return (
      <EntryPage>
        <Notice icon="bolt" title={words.playForTeam}>
          <p>{words.onePhoneOnly}</p>
          <Button primary label={words.useThisPhone} onClick={tap} />
        </Notice>
      </EntryPage>
    );
  }
  const room = found ?? given;
  return room ? <InRoom room={room} code={found ? undefined : code} /> : <FindRoom code={code} onFound={setFound} />;
}

/** Takes the code out of the address and the history. A reload enters with the device's token instead. */
function keepOnlyRoom(room: string): void {
  history.replaceState(history.state, "", `/play?room=${room}`);
}

/** Tries a code, first the one from the address, and keeps trying it while its game has not started. */
function useCodeAttempts(given: string | undefined, join: (code: string) => Promise<Reply>) {
  const [state, setState] = useState<Refusal | "trying" | undefined>(given ? "trying" : undefined);
  const timer = useRef<number | undefined>(undefined);
  const latest = useRef(join);
  latest.current = join;
  const [tryCode] = useState(() => async (code: string): Promise<Reply> => {
    clearTimeout(timer.current);
    const reply = await latest.current(code);
    setState(reply.ok ? undefined : reply);
    clearTimeout(timer.current);
    if (!reply.ok && (isEarly(reply) || reply.code === "unavailable"))
      timer.current = window.setTimeout(tryCode, RETRY_MS, code);
    // The page shows the refusal, so the form must not show it too.
    return { ok: true };
  });
  useEffect(() => {
    if (given) void tryCode(given);
    return () => clearTimeout(timer.current);
  }, [given, tryCode]);
  return [state, tryCode] as const;
}

const RIGHT_BUT_EARLY = "That code is for a game that has not started yet.";

const isEarly = ({ sentence }: Refusal) =>
  sentence === RIGHT_BUT_EARLY || sentence === "The game has not started, so it takes no codes yet. Wait for the host.";

function FindRoom({ code, onFound }: { code: string | undefined; onFound: (room: string) => void }) {
  const [typedRoom, setTypedRoom] = useState<string>();
  async function join(code: string): Promise<Reply> {
    const link = new Link();
    const named = plainCode(typedRoom ?? "") || undefined;
    const reply = await link.send("team:join", { code, room: named });
    link.close();
    const room = reply.ok && (named ?? reply.room);
    if (room) {
      keepOnlyRoom(room);
      onFound(room);
    } else if (!reply.ok && (reply.code === "invalid" || reply.code === "not_found") && !isEarly(reply))
      setTypedRoom(typedRoom ?? "");
    return reply;
  }
  const [state, tryCode] = useCodeAttempts(code, join);
  if (typeof state === "object" && state.sentence === RIGHT_BUT_EARLY) {
    return (
      <EntryPage>
        <RightCode />
      </EntryPage>
    );
  }
  return (
    <EntryPage>
      <h1>{words.playForTeam}</h1>
      <Problem>{state === "trying" ? undefined : state?.message}</Problem>
      <div class="card">
        <TeamCodeForm initial={code} focused onCode={tryCode}>
          {typedRoom !== undefined && (
            <Field
              label={words.roomCode}
              class="large code-input"
              autocapitalize="characters"
              focused
              value={typedRoom}
              onText={setTypedRoom}
            />
          )}
        </TeamCodeForm>
      </div>
    </EntryPage>
  );
}

function InRoom({ room, code }: { room: string; code: string | undefined }) {
  const link = usePlayerRoom(room, "team:join");
  async function join(code: string): Promise<Reply> {
    const reply = await link.enter("team:join", { code });
    if (reply.ok) keepOnlyRoom(room);
    return reply;
  }
  const [state, tryCode] = useCodeAttempts(code, join);
  const view = link.view.value;
  usePageTitle(view?.me.team?.name);
  const refusal = state === "trying" ? undefined : state;
  if (view) {
    return (
      <>
        <Playing link={link} view={view} onRename={view.me.seat ? () => goTo(`/r/${room}`) : undefined} />
        {refusal && !isEarly(refusal) && !view.me.game && <Problem>{refusal.message}</Problem>}
      </>
    );
  }
  return (
    <EntryPage online={link.online.value}>
      {state === "trying" || !link.outside.value ? (
        <Connecting />
      ) : (
        <CodeEntry link={link} refusal={refusal} join={tryCode} />
      )}
    </EntryPage>
  );
}

function RightCode() {
  return (
    <Notice icon="check" title={words.rightCode}>
      <p>{words.keepOpen}</p>
    </Notice>
  );
}

function CodeEntry(props: { link: RoomLink; refusal: Refusal | undefined; join: (code: string) => Promise<Reply> }) {
  const { link, refusal, join } = props;
  if (link.isGone) return <RoomGone link={link} />;
  if (refusal && isEarly(refusal)) return <RightCode />;
  const outside = link.outside.value;
  const shutOut = outside && "refused" in outside && outside.refused.code === "forbidden" ? outside.refused : undefined;
  return (
    <>
      <h1>{words.playForTeam}</h1>
      <Problem>{link.kicked.value ?? (refusal ?? shutOut)?.message}</Problem>
      <div class="card">
        <TeamCodeForm focused onCode={join} />
      </div>
    </>
  );
}
