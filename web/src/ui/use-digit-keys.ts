// Lets a player with a keyboard type a number without first finding the place for it.

import { plainText } from "../text/typed";
import { useListener } from "./use-listener";

/** Listens for digits and Backspace, unless they are going into a field. */
export function useDigitKeys(onKey: (key: string) => void): void {
  useListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
    const writing = target instanceof Element && target.matches("input, textarea, select");
    const plain = plainText(key);
    if (!writing && !ctrlKey && !metaKey && !altKey && /^(\d|Backspace)$/.test(plain)) onKey(plain);
  });
}
