// The projector's buttons. They show when the mouse moves, so a laptop that mirrors its display needs no second window.

import { useEffect, useState } from "preact/hooks";
import { knownRoom } from "../../storage/my-rooms";
import { Button } from "../../ui/basics";
import { ThemeButton } from "../../ui/theme";
import { NextStep } from "../host/programme/next-step";
import { PodiumStep } from "../host/scores/podium";
import { useRoom } from "../use-room";
import { words } from "../words/screen";
import { SoundButton } from "./sound-button";

const CONTROLS_LINGER_MS = 3000;

const ACTIVITY_EVENTS = ["pointermove", "pointerdown", "keydown"];

export function Controls({ code }: { code: string }) {
  const [awake, setAwake] = useState(true);
  useEffect(() => {
    let timer = setTimeout(setAwake, CONTROLS_LINGER_MS, false);
    function wake() {
      setAwake(true);
      clearTimeout(timer);
      timer = setTimeout(setAwake, CONTROLS_LINGER_MS, false);
    }
    for (const name of ACTIVITY_EVENTS) addEventListener(name, wake);
    return () => {
      clearTimeout(timer);
      for (const name of ACTIVITY_EVENTS) removeEventListener(name, wake);
    };
  }, []);
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    <footer class="screen-controls row" data-awake={awake}>
      {knownRoom(code)?.hosting && <HostControls code={code} />}
      <SoundButton />
      <ThemeButton />
      {document.fullscreenEnabled && <Button icon="expand" label={words.fullScreen} onClick={toggle} />}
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
