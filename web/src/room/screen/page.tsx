// The projector: the lobby, and then the game with the way in kept in a corner.

import "./screen.css";
import { useEffect, useState } from "preact/hooks";
import { byType, type ScreenPart } from "../../games/parts";
import { knownRoom } from "../../net/my-rooms";
import type { View } from "../../net/room-link";
import { Icon } from "../../ui/icon";
import { Brand, Name, OfflineBanner, Qr, RoomCode, usePageTitle } from "../../ui/parts";
import { ThemeButton } from "../../ui/theme";
import { NotIn } from "../frame";
import { NextStep } from "../host/next-step";
import { PodiumStep } from "../host/scoring";
import { UpNext } from "../up-next";
import { useRoom } from "../use-room";
import { words } from "../words/screen";
import { typedAddress } from "./address";
import { useFittedNames } from "./fit-names";
import { Card, Lobby, Table } from "./scenes";
import { SoundButton } from "./sound";

const screenParts = byType(
  import.meta.glob<() => ScreenPart>("../../games/*/screen.tsx", { eager: true, import: "default" }),
);
const CONTROLS_LINGER_MS = 3000;
const STIRRINGS = ["pointermove", "pointerdown", "keydown"];

export function Screen({ code }: { code: string }) {
  const link = useRoom(code, "room:watch");
  const view = link.view.value && forScene(link.view.value);
  usePageTitle(view && words.projectorTitle(view.room.title));
  useFittedNames();
  if (!view?.live) return <NotIn link={link} />;

  const { game, title, locked } = view.room;
  const part = game && screenParts[game.type];
  const showing = sceneFor(view);
  const props = game && { link, view, game };
  const isOther = game !== null && game.id !== link.view.value?.room.game?.id;
  return (
    <div class="screen" data-game={game?.type}>
      <OfflineBanner online={link.online.value} />
      <header>
        <div class="screen-title">
          <div class="row">
            <Brand />
            {view.room.rehearsing && <span class="rehearsal-mark">{words.rehearsal}</span>}
          </div>
          <h1>
            <Name>{title}</Name>
          </h1>
        </div>
        {showing === "game" && isOther ? (
          <p class="phase up-next">
            <span>{words.lookingBack}</span>
            <Name>{game.name}</Name>
          </p>
        ) : showing === "game" && part && props ? (
          <part.Clock {...props} />
        ) : (
          showing === "table" && <UpNext view={view} />
        )}
        {showing !== "lobby" && showing !== "card" && (
          <div class="corner">
            <div>
              <span>{locked ? words.locked : typedAddress(view.live.joinUrl)}</span>
              <RoomCode code={code} />
            </div>
            <Qr url={view.live.joinUrl} />
          </div>
        )}
      </header>
      <main>
        {showing === "lobby" && <Lobby view={view} live={view.live} pitch={part?.pitch} />}
        {showing === "table" && <Table view={view} />}
        {showing === "card" && view.live.card && <Card card={view.live.card} />}
        {showing === "game" && part && props && <part.Stage key={game.id} {...props} />}
      </main>
      <Controls code={code} />
    </div>
  );
}

/** The view as it would be with the game that the scene is about on the phones. */
function forScene(view: View): View {
  const { room, live } = view;
  const other = live?.otherGame;
  if (room.sceneGameId === (room.game?.id ?? null)) return view;
  // It follows the scene by a moment, and until then the projector stays with the game on the phones.
  if (!live || other?.game.id !== room.sceneGameId) return { ...view, room: { ...room, scene: "auto" } };
  return { ...view, room: { ...room, game: other.game }, game: other.shared, live: { ...live, game: other.live } };
}

function sceneFor({
  room: { scene, game, isEvent, hasBegun },
  board,
  live,
}: View): "lobby" | "table" | "card" | "game" {
  if (board.podium || scene === "scoreboard") return "table";
  if (scene === "join") return "lobby";
  if (scene === "card" && live?.card) return "card";
  if (game && scene !== "auto" && scene !== "card") return "game";
  if (game?.status === "running" || game?.status === "paused") return "game";
  if (isEvent && hasBegun) return "table";
  return game?.status === "past" ? "game" : "lobby";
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
      <SoundButton />
      <ThemeButton />
      {document.fullscreenEnabled && (
        <button type="button" class="button" onClick={toggle}>
          <Icon name="expand" />
          {words.fullScreen}
        </button>
      )}
    </footer>
  );
}

function HostControls({ code }: { code: string }) {
  const link = useRoom(code, "room:host");
  const view = link.view.value;
  if (!view?.host) return null;
  const { game, isEvent } = view.room;
  if (view.board.podium) return <PodiumStep link={link} view={view} />;
  return game && (game.status !== "coming" || !isEvent) ? <NextStep link={link} view={view} game={game} /> : null;
}
