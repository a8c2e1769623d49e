// A browser fetches a module only once, so only a reload mends a page that lost one on the way.

const RETRY_MS = 2000;

/** Sooner would swap the page for the browser's own error, which never tries again. Returns a way to call it off. */
export function reloadOnceReachable(): () => void {
  let wanted = true;
  const timer = setInterval(async () => {
    const answer = await fetch("/healthz", { cache: "no-store" }).catch(() => undefined);
    if (!answer?.ok || !wanted) return;
    stop();
    location.reload();
  }, RETRY_MS);
  function stop() {
    wanted = false;
    clearInterval(timer);
  }
  return stop;
}
