// Lets a player with a keyboard type a number without first finding the place for it.

import { useLayoutEffect, useRef } from "preact/hooks";
import { plainText } from "../text/typed";

/** Hears digits and Backspace, unless they are going into a field. */
export function useDigitKeys(hear: (key: string) => void): void {
  const latest = useRef(hear);
  latest.current = hear;
  useLayoutEffect(() => {
    function onKey({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent) {
      const writing = target instanceof Element && target.matches("input, textarea, select");
      const plain = plainText(key);
      if (!writing && !ctrlKey && !metaKey && !altKey && /^(\d|Backspace)$/.test(plain)) latest.current(plain);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
