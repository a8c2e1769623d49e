// Events of the window, for as long as a component is on the page.

import { useLayoutEffect, useRef } from "preact/hooks";

/** It always calls the listener of the latest render. */
export function useListener<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const call: typeof listener = (event) => latest.current(event);
    addEventListener(name, call);
    return () => removeEventListener(name, call);
  }, [name]);
}
