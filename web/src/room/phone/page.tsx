// A player's page: a name at the door, and then the game.

import { useEffect, useState } from "preact/hooks";
import { knownRoom } from "../../net/my-rooms";
import type { Outside, RoomLink, View } from "../../net/room-link";
import { recall, remember } from "../../net/storage";
import { Field, Form } from "../../ui/form";
import { Notice, RoomCode, usePageTitle } from "../../ui/parts";
import { Connecting, Doorway, Gone } from "../frame";
import { useRoom } from "../use-room";
import { words } from "../words/phone";
import { phoneParts } from "./parts";
import { Playing } from "./playing";

export function Phone({ code }: { code: string }) {
  const link = useRoom(code, "room:join");
  const [renaming, setRenaming] = useState(false);
  const [returning] = useState(() => knownRoom(code)?.playing);
  const view = link.view.value;
  const outside = link.outside.value;
  usePageTitle(view?.room.title);
  useEffect(() => {
    // The code is a duel's, and was typed on the home page.
    if (outside && "refused" in outside && outside.refused.code === "conflict") location.replace(`/duel/${code}`);
  }, [outside, code]);

  if (view && !renaming) return <Playing link={link} view={view} onRename={() => setRenaming(true)} />;
  return (
    <Doorway online={link.online.value}>
      {link.isGone ? (
        <Gone link={link} />
      ) : isKicked(outside) ? (
        <Kicked />
      ) : returning && !view && !outside ? (
        <Connecting />
      ) : (
        <NameForm link={link} onDone={() => setRenaming(false)} />
      )}
    </Doorway>
  );
}

function isKicked(outside: Outside | undefined): boolean {
  return (
    outside !== undefined && ("left" in outside ? outside.left === "kicked" : outside.refused.code === "forbidden")
  );
}

function Kicked() {
  return (
    <Notice icon="lock" title={words.kicked}>
      <p>{words.askToReturn}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {words.tryAgain}
      </button>
    </Notice>
  );
}

function lostByRenaming(link: RoomLink, view: View): string | undefined {
  const { game } = view.room;
  const isOn = game?.status === "running" || game?.status === "paused";
  return isOn ? phoneParts[game.type]?.renaming?.({ link, view, game }) : undefined;
}

function NameForm({ link, onDone }: { link: RoomLink; onDone: () => void }) {
  const view = link.view.value;
  const seat = view?.me.seat;
  const outside = link.outside.value;
  const [name, setName] = useState(() => seat?.name ?? recall("name") ?? "");
  async function join() {
    const reply = await link.enter({ name });
    if (reply.ok) {
      remember("name", name.trim());
      onDone();
    }
    return reply;
  }
  return (
    <>
      <h1>{seat ? words.playAsOther : words.whoIsPlaying}</h1>
      <p class="lede">
        {outside && "left" in outside && `${words.placeCleared} `}
        {seat ? words.newNameNewPlayer : words.roomWithCode(<RoomCode code={link.code} />)}
      </p>

      <div class="card">
        <Form
          submit={seat ? words.changeName : words.join}
          warning={view && name.trim() !== seat?.name ? lostByRenaming(link, view) : undefined}
          onSubmit={join}
          onCancel={seat ? onDone : undefined}
        >
          <Field label={words.yourName} class="large" autocapitalize="words" focused value={name} onText={setName} />
        </Form>
      </div>
      {!seat && (
        <a class="lede host-link" href={`/r/${link.code}/host`}>
          {words.iAmHost}
        </a>
      )}
    </>
  );
}
