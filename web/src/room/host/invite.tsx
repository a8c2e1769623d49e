// How players get in, and what to try when they cannot.

import { useEffect, useState } from "preact/hooks";
import { useAction } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Choice, Problem, Qr, RoomCode } from "../../ui/parts";
import type { HostProps } from "./parts";

/** If nobody has got in by now, the help opens by itself. */
const PATIENCE_MS = 60_000;

export function Invite({ link, view, host, live }: HostProps) {
  const { problem, run } = useAction();
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setWaited, PATIENCE_MS, true);
    return () => clearTimeout(timer);
  }, []);
  const origin = live.joinUrl.slice(0, live.joinUrl.lastIndexOf("/r/"));
  const unreachable = /^https?:\/\/(127\.|localhost\b|\[::1\])/.test(origin);

  return (
    <section class="card stack invite">
      <h2>Let players in</h2>
      <div class="invite-code">
        <Qr url={live.joinUrl} />
        <div class="stack">
          <RoomCode code={view.room.code} />
          <a href={live.joinUrl} target="_blank" rel="noreferrer">
            {live.joinUrl}
          </a>
          <a class="button" href={`/r/${view.room.code}/print`} target="_blank" rel="noreferrer">
            <Icon name="print" />
            Poster
          </a>
        </div>
      </div>
      {unreachable && (
        <p class="tip">
          <Icon name="warn" />
          This address works on this computer only. Connect it to the Wi-Fi, and start Parlour without --bind.
        </p>
      )}
      <details open={waited && host.seats === 0}>
        <summary>Phones can’t connect?</summary>
        <ol class="stack steps">
          <li>
            <h3>Same Wi-Fi</h3>
            Phones must be on this computer’s network, not on mobile data or a guest network.
          </li>
          <li class="stack">
            <div>
              <h3>Another address</h3>
              {host.origins.length > 1
                ? "This computer has several. Choose one, and the QR code changes."
                : "This computer has only the one above. If it joins another network, the QR code changes by itself."}
            </div>
            {host.origins.length > 1 && (
              <Choice
                label="Address"
                options={host.origins.map((one) => [one, one.replace("http://", "")])}
                value={origin}
                onChoose={(chosen) => run(() => link.send("room:address", { origin: chosen }))}
              />
            )}
            <Problem>{problem}</Problem>
          </li>
          <li>
            <h3>Firewall</h3>
            Allow incoming connections for Parlour in this computer’s firewall.
          </li>
          <li>
            <h3>Client isolation</h3>
            Many school and hotel networks stop devices from reaching each other, so the page never loads. Put everyone
            on a hotspot or your own router, or run Parlour on a server that phones can reach.
          </li>
        </ol>
      </details>
    </section>
  );
}
