// Whether the player is in the middle of something that must not be interrupted.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

export const engaged = signal(false);

export function useEngaged(now: boolean): void {
  useEffect(() => {
    engaged.value = now;
    return () => {
      engaged.value = false;
    };
  }, [now]);
}
