// A team's page: a code or a scanned card at the door, and then the game.

import { useEffect, useRef, useState } from "preact/hooks";
import { Link, type Refusal, type Reply } from "../../net/link";
import type { RoomLink } from "../../net/room-link";
import { goTo } from "../../net/storage";
import { plainCode } from "../../text/typed";
import { CodeForm } from "../../ui/code-form";
import { Field } from "../../ui/form";
import { Notice, Problem, usePageTitle } from "../../ui/parts";
import { Connecting, Doorway, Gone } from "../frame";
import { useRoom } from "../use-room";
import { words } from "../words/phone";
import { Playing } from "./playing";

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
      <Doorway>
        <Notice icon="bolt" title={words.playForTeam}>
          <p>{words.onePhoneOnly}</p>
          <button type="button" class="button primary" onClick={tap}>
            {words.useThisPhone}
          </button>
        </Notice>
      </Doorway>
    );
  }
  const room = found ?? given;
  return room ? <InRoom room={room} code={found ? undefined : code} /> : <FindRoom code={code} onFound={setFound} />;
}

/** A reload then resumes by device, and the code is out of the history. */
function keepOnlyRoom(room: string): void {
  history.replaceState(history.state, "", `/play?room=${room}`);
}

/** Tries a code, first the one from the address, and keeps trying it while its game has not started. */
function useKnock(given: string | undefined, join: (code: string) => Promise<Reply>) {
  const [state, setState] = useState<Refusal | "trying" | undefined>(given ? "trying" : undefined);
  const timer = useRef<number | undefined>(undefined);
  const latest = useRef(join);
  latest.current = join;
  const [knock] = useState(() => async (code: string): Promise<Reply> => {
    clearTimeout(timer.current);
    const reply = await latest.current(code);
    setState(reply.ok ? undefined : reply);
    clearTimeout(timer.current);
    if (!reply.ok && (isEarly(reply) || reply.code === "unavailable"))
      timer.current = window.setTimeout(knock, RETRY_MS, code);
    // The page shows the refusal, so the form must not show it too.
    return { ok: true };
  });
  useEffect(() => {
    if (given) void knock(given);
    return () => clearTimeout(timer.current);
  }, [given, knock]);
  return [state, knock] as const;
}

const RIGHT_BUT_EARLY = "That code is for a game that has not started yet.";

const isEarly = ({ sentence }: Refusal) =>
  sentence === RIGHT_BUT_EARLY || sentence === "The game has not started, so it takes no codes yet. Wait for the host.";

function FindRoom({ code, onFound }: { code: string | undefined; onFound: (room: string) => void }) {
  const [typedRoom, setTypedRoom] = useState<string>();
  async function join(code: string): Promise<Reply> {
    const link = new Link();
    const named = plainCode(typedRoom ?? "") || undefined;
    const reply = await link.send<{ room?: string }>("team:join", { code, room: named });
    link.close();
    const room = reply.ok && (named ?? reply.room);
    if (room) {
      keepOnlyRoom(room);
      onFound(room);
    } else if (!reply.ok && (reply.code === "invalid" || reply.code === "not_found") && !isEarly(reply))
      setTypedRoom(typedRoom ?? "");
    return reply;
  }
  const [state, knock] = useKnock(code, join);
  if (typeof state === "object" && state.sentence === RIGHT_BUT_EARLY) {
    return (
      <Doorway>
        <RightCode />
      </Doorway>
    );
  }
  return (
    <Doorway>
      <h1>{words.playForTeam}</h1>
      <Problem>{state === "trying" ? undefined : state?.message}</Problem>
      <div class="card">
        <CodeForm initial={code} focused onCode={knock}>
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
        </CodeForm>
      </div>
    </Doorway>
  );
}

function InRoom({ room, code }: { room: string; code: string | undefined }) {
  const link = useRoom(room, "team:join");
  async function join(code: string): Promise<Reply> {
    const reply = await link.enter({ code });
    if (reply.ok) keepOnlyRoom(room);
    return reply;
  }
  const [state, knock] = useKnock(code, join);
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
    <Doorway online={link.online.value}>
      {state === "trying" || !link.outside.value ? <Connecting /> : <Door link={link} refusal={refusal} join={knock} />}
    </Doorway>
  );
}

function RightCode() {
  return (
    <Notice icon="check" title={words.rightCode}>
      <p>{words.keepOpen}</p>
    </Notice>
  );
}

function Door({
  link,
  refusal,
  join,
}: {
  link: RoomLink;
  refusal: Refusal | undefined;
  join: (code: string) => Promise<Reply>;
}) {
  if (link.isGone) return <Gone link={link} />;
  if (refusal && isEarly(refusal)) return <RightCode />;
  const outside = link.outside.value;
  const shutOut = outside && "refused" in outside && outside.refused.code === "forbidden" ? outside.refused : undefined;
  return (
    <>
      <h1>{words.playForTeam}</h1>
      <Problem>{link.kicked.value ?? (refusal ?? shutOut)?.message}</Problem>
      <div class="card">
        <CodeForm focused onCode={join} />
      </div>
    </>
  );
}
