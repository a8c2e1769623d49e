// A player's page: it asks for a name, and then shows the game.

import { useEffect, useState } from "preact/hooks";
import { phoneParts } from "../../games/phone-parts";
import type { Outside, RoomLink, View } from "../../net/room-link";
import { knownRoom } from "../../storage/my-rooms";
import { getStored, setStored } from "../../storage/storage";
import { Button, Notice, RoomCode, usePageTitle } from "../../ui/basics";
import { Field, Form } from "../../ui/form";
import { Connecting, EntryPage, RoomGone } from "../entry-page";
import { words } from "../words/phone";
import { Playing } from "./playing";
import { usePlayerRoom } from "./use-player-room";

/** `notARoom` is the page to go to if the server says that the code is in use, but not by a room. */
export function Phone({ code, notARoom }: { code: string; notARoom: string }) {
  const link = usePlayerRoom(code, "room:join");
  const [renaming, setRenaming] = useState(false);
  const [returning] = useState(() => knownRoom(code)?.playing);
  const view = link.view.value;
  const outside = link.outside.value;
  usePageTitle(view?.room.title);
  useEffect(() => {
    if (outside && "refused" in outside && outside.refused.code === "conflict") location.replace(notARoom);
  }, [outside, notARoom]);

  if (view && !renaming) return <Playing link={link} view={view} onRename={() => setRenaming(true)} />;
  return (
    <EntryPage online={link.online.value}>
      {link.isGone ? (
        <RoomGone link={link} />
      ) : isKicked(outside) ? (
        <Kicked />
      ) : returning && !view && !outside ? (
        <Connecting />
      ) : (
        <NameForm link={link} onDone={() => setRenaming(false)} />
      )}
    </EntryPage>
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
      <Button primary label={words.tryAgain} onClick={() => location.reload()} />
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
  const [name, setName] = useState(() => seat?.name ?? getStored("name") ?? "");
  async function join() {
    const reply = await link.enter("room:join", { name });
    if (reply.ok) {
      setStored("name", name.trim());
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
