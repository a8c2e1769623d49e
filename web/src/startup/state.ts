// How far the page has got with starting. index.html has a message for each state that needs one.
//
// The start-up script and the page each have a copy of this module, so the state is kept on the document.

import { reloadOnceReachable } from "./reload";

type StartupState = "old" | "loading" | "slow" | "lost" | "proxy" | "running";

const root = document.documentElement;

export function setStartupState(state: StartupState): void {
  root.dataset.start = state;
}

export function isStarting(): boolean {
  return root.dataset.start === "loading" || root.dataset.start === "slow";
}

/** A file did not arrive. */
export function failStartup(): void {
  if (!isStarting()) return;
  setStartupState("lost");
  checkAddress(reloadOnceReachable());
}

/**
 * Finds out whether the server takes this page for another site's, as it does behind a proxy that rewrites `Host`.
 * A browser names its page only in requests that are not GET, and a POST to this route does nothing.
 */
export function checkAddress(onRefused?: () => void): void {
  fetch("/healthz", { method: "POST" })
    .then((answer) => answer.json())
    .then(({ code }: { code?: string }) => {
      if (code !== "forbidden") return;
      setStartupState("proxy");
      onRefused?.();
    })
    .catch(() => {
      // With no answer from Parlour itself, the network is the likelier fault, and the page already says so.
    });
}
