// The projector's speaker, and its mute.

import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../../net/storage";
import { Icon } from "../../ui/icon";
import { play, plugIn } from "../../ui/sound";
import { words } from "../words/screen";

const GESTURES = ["pointerup", "keyup"];

export function SoundButton() {
  const [speaker] = useState(() => ("AudioContext" in window ? new AudioContext() : undefined));
  const [muted, setMuted] = useState(recall("muted") !== undefined);
  const [awake, setAwake] = useState(speaker?.state === "running");
  useEffect(() => {
    if (!speaker) return;
    plugIn(muted ? undefined : speaker);
    speaker.onstatechange = () => setAwake(speaker.state === "running");
    setAwake(speaker.state === "running");
    // A browser makes no sound until somebody has touched the page. The button has its own handler.
    const wake = ({ target }: Event) => (target as Element).closest?.(".sound-button") || speaker.resume();
    for (const name of GESTURES) addEventListener(name, wake);
    return () => {
      for (const name of GESTURES) removeEventListener(name, wake);
    };
  }, [speaker, muted]);
  if (!speaker) return null;

  const sounding = awake && !muted;
  async function toggle() {
    remember("muted", sounding ? "yes" : undefined);
    setMuted(sounding);
    plugIn(sounding ? undefined : speaker);
    await speaker?.resume();
    play("tick");
  }
  return (
    <button type="button" class="button sound-button" onClick={toggle}>
      <Icon name={sounding ? "mute" : "sound"} />
      {sounding ? words.mute : words.unmute}
    </button>
  );
}
