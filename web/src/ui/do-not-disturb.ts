// Whether the player is in the middle of something that no pop-up may interrupt.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

export const doNotDisturb = signal(false);

export function useDoNotDisturb(now: boolean): void {
  useEffect(() => {
    doNotDisturb.value = now;
    return () => {
      doNotDisturb.value = false;
    };
  }, [now]);
}
