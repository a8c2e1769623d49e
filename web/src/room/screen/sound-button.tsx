// The button that turns the projector's sound on and off.

import { useEffect, useState } from "preact/hooks";
import { getStored, setStored } from "../../storage/storage";
import { Icon } from "../../ui/icon";
import { play, setAudioContext } from "../../ui/sound";
import { useListener } from "../../ui/use-listener";
import { words } from "../words/screen";

export function SoundButton() {
  const [audio] = useState(() => ("AudioContext" in window ? new AudioContext() : undefined));
  const [muted, setMuted] = useState(getStored("muted") !== undefined);
  const [awake, setAwake] = useState(audio?.state === "running");
  useEffect(() => {
    if (!audio) return;
    setAudioContext(muted ? undefined : audio);
    audio.onstatechange = () => setAwake(audio.state === "running");
    setAwake(audio.state === "running");
  }, [audio, muted]);
  // A browser makes no sound until somebody has touched the page. The button has its own handler.
  const wake = ({ target }: Event) => (target instanceof Element && target.closest(".sound-button")) || audio?.resume();
  useListener("pointerup", wake);
  useListener("keyup", wake);
  if (!audio) return null;

  const sounding = awake && !muted;
  async function toggle() {
    setStored("muted", sounding ? "yes" : undefined);
    setMuted(sounding);
    setAudioContext(sounding ? undefined : audio);
    await audio?.resume();
    play("tick");
  }
  return (
    <button type="button" class="button sound-button" onClick={toggle}>
      <Icon name={sounding ? "mute" : "sound"} />
      {sounding ? words.mute : words.unmute}
    </button>
  );
}
