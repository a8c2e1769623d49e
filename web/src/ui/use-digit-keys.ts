// Lets a player with a keyboard type a number without first finding the place for it.

import { useLayoutEffect, useRef } from "preact/hooks";

/** Hears digits and Backspace, unless they are going into a field. */
export function useDigitKeys(hear: (key: string) => void): void {
  const latest = useRef(hear);
  latest.current = hear;
  useLayoutEffect(() => {
    function onKey({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent) {
      const writing = target instanceof Element && target.matches("input, textarea, select");
      if (!writing && !ctrlKey && !metaKey && !altKey && /^(\d|Backspace)$/.test(key)) latest.current(key);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
