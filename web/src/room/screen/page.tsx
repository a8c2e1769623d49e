// The projector: the lobby, and then the game with the way in kept in a corner.

import "./screen.css";
import { useEffect, useState } from "preact/hooks";
import { byType, type ScreenPart } from "../../games/parts";
import type { LiveView } from "../../generated/room";
import { knownRoom } from "../../net/my-rooms";
import type { View } from "../../net/room-link";
import { Icon } from "../../ui/icon";
import { Brand, count, Name, OfflineBanner, Qr, RoomCode, usePageTitle } from "../../ui/parts";
import { Connecting, Doorway, Gone } from "../frame";
import { NextStep } from "../host/next-step";
import { isGone, useRoom } from "../use-room";
import { typedAddress } from "./address";

const screenParts = byType(
  import.meta.glob<ScreenPart>("../../games/*/screen.tsx", { eager: true, import: "default" }),
);
const CONTROLS_LINGER_MS = 3000;
const STIRRINGS = ["pointermove", "pointerdown", "keydown"];

export function Screen({ code }: { code: string }) {
  const link = useRoom(code, "room:watch");
  const view = link.view.value;
  usePageTitle(view && `Projector: ${view.room.title}`);
  if (!view?.live) {
    return (
      <Doorway online={link.online.value}>{isGone(link.outside.value) ? <Gone link={link} /> : <Connecting />}</Doorway>
    );
  }

  const { game, scene, title, locked } = view.room;
  const part = game && screenParts[game.type];
  const lobby = !game || !part || scene === "join" || (scene === "auto" && game.status === "coming");
  return (
    <div class="screen" data-game={game?.type}>
      <OfflineBanner online={link.online.value} />
      <header>
        <div class="screen-title">
          <Brand />
          <h1>
            <Name>{title}</Name>
          </h1>
        </div>
        {game && part && game.status !== "coming" && <part.Clock link={link} view={view} game={game} />}
        {!lobby && (
          <div class="corner">
            <div>
              <span>{locked ? "Room locked" : typedAddress(view.live.joinUrl)}</span>
              <RoomCode code={code} />
            </div>
            <Qr url={view.live.joinUrl} />
          </div>
        )}
      </header>
      <main>
        {lobby ? (
          <Lobby view={view} live={view.live} pitch={part?.pitch} />
        ) : (
          <part.Stage link={link} view={view} game={game} />
        )}
      </main>
      <Controls code={code} />
    </div>
  );
}

function Lobby({ view, live, pitch }: { view: View; live: LiveView; pitch: string | undefined }) {
  const address = typedAddress(live.joinUrl);
  return (
    <div class="lobby">
      <div class="lobby-way-in">
        <Qr url={live.joinUrl} />
        <div>
          <p>{view.room.locked ? "The room is locked to new players" : "Scan the code, or go to"}</p>
          <p class="lobby-address display" style={{ "--letters": address.length }}>
            {address}
          </p>
          <p>and type</p>
          <RoomCode code={view.room.code} />
        </div>
      </div>
      <div class="lobby-crowd">
        <div class="row spread">
          <h2>{live.present === 0 ? "Waiting for players…" : `${count(live.present, "player")} in`}</h2>
          <p>{pitch}</p>
        </div>
        <ul>
          {live.newest.map(([seat, name]) => (
            <li key={seat} data-tint={Number(seat.slice(1)) % 4}>
              <Name>{name}</Name>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

/** They show when the mouse moves, so that a laptop which mirrors its display needs no second window. */
function Controls({ code }: { code: string }) {
  const [awake, setAwake] = useState(true);
  useEffect(() => {
    let timer = setTimeout(setAwake, CONTROLS_LINGER_MS, false);
    function wake() {
      setAwake(true);
      clearTimeout(timer);
      timer = setTimeout(setAwake, CONTROLS_LINGER_MS, false);
    }
    for (const name of STIRRINGS) addEventListener(name, wake);
    return () => {
      clearTimeout(timer);
      for (const name of STIRRINGS) removeEventListener(name, wake);
    };
  }, []);
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    <footer class="screen-controls row" data-awake={awake}>
      {knownRoom(code)?.hosting && <HostControls code={code} />}
      {document.fullscreenEnabled && (
        <button type="button" class="button" onClick={toggle}>
          <Icon name="expand" />
          Full screen
        </button>
      )}
    </footer>
  );
}

function HostControls({ code }: { code: string }) {
  const link = useRoom(code, "room:host");
  const view = link.view.value;
  const game = view?.host && view.room.game;
  return view && game && game.status !== "past" ? <NextStep link={link} view={view} game={game} /> : null;
}
