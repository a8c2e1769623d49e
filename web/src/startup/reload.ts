// A browser fetches a module only once, so a page that failed to load one has to be reloaded.

const RETRY_MS = 2000;
/** A file that is still missing after this many reloads is being blocked, and more would only flash the screen. */
const MOST_RELOADS = 3;
/** The count of reloads starts again after this long. */
const FORGET_AFTER_MS = 300_000;

/** Reloads are counted in the tab's history, which survives a reload even where storage is blocked. */
function recentReloads(): number {
  const { reloads = 0, reloadedAt = 0 } = history.state ?? {};
  return Date.now() - reloadedAt < FORGET_AFTER_MS ? reloads : 0;
}

/**
 * Reloads once the server answers. Any sooner shows the browser's error page, which never retries. Returns a cancel
 * function.
 */
export function reloadOnceReachable(): () => void {
  const reloads = recentReloads() + 1;
  let wanted = true;
  const timer = reloads > MOST_RELOADS ? undefined : setInterval(ask, RETRY_MS);
  function ask() {
    fetch("/healthz", { cache: "no-store" }).then(
      (answer) => answer.ok && wanted && reload(),
      () => {
        // The next interval tries again.
      },
    );
  }
  function reload() {
    stop();
    history.replaceState(Object.assign({}, history.state, { reloads, reloadedAt: Date.now() }), "");
    location.reload();
  }
  function stop() {
    wanted = false;
    clearInterval(timer);
  }
  return stop;
}
