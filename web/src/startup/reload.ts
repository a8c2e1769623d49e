// A browser fetches a module only once, so only a reload mends a page that lost one on the way.

const RETRY_MS = 2000;
/** A file that is still missing after this many reloads is being blocked, and more would only flash the screen. */
const MOST_RELOADS = 3;
/** A loss this long after the last is a new one. */
const FORGET_AFTER_MS = 300_000;

/** They are counted in the tab's history, which outlasts a reload even where storage is blocked. */
function recentReloads(): number {
  const { reloads = 0, reloadedAt = 0 } = history.state ?? {};
  return Date.now() - reloadedAt < FORGET_AFTER_MS ? reloads : 0;
}

/** Sooner would swap the page for the browser's own error, which never tries again. Returns a way to call it off. */
export function reloadOnceReachable(): () => void {
  const reloads = recentReloads() + 1;
  let wanted = true;
  const timer = reloads > MOST_RELOADS ? undefined : setInterval(ask, RETRY_MS);
  function ask() {
    fetch("/healthz", { cache: "no-store" }).then(
      (answer) => answer.ok && wanted && reload(),
      () => {
        // The next turn asks again.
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
