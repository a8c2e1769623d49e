// Runs first, from inside index.html, and watches the page start. It must run in browsers that are too old for the
// pages. One that cannot even parse it keeps the document's initial state, "old".

import "./start.css";
import { failStartup, isStarting, setStartupState } from "./state";

/** With less, the message would flash up on an ordinary school network. */
const SLOW_AFTER_MS = 3000;

/** `inset` came with Safari 14.1 and Chrome 87, like gaps in a flexbox, and `Intl.ListFormat` with Firefox 78. */
if (CSS.supports("inset", "0") && "ListFormat" in Intl) {
  setStartupState("loading");
  setTimeout(() => isStarting() && setStartupState("slow"), SLOW_AFTER_MS);
  // A file's error does not bubble, so it is caught on the way down.
  addEventListener(
    "error",
    ({ target, filename }) => {
      const lost = target instanceof Element && target.matches('script[src^="/assets/"], link[rel=stylesheet]');
      // A browser's extensions have errors of their own, which are no reason to stop.
      if (lost || filename?.startsWith(`${location.origin}/assets/`)) failStartup();
    },
    true,
  );
  addEventListener("click", ({ target }) => target instanceof Element && target.closest("#again") && location.reload());
}
