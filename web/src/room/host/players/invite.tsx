// How players get in, and what to try when they cannot.

import "./invite.css";
import { useEffect, useState } from "preact/hooks";
import { Card, Choice, Problem, Qr, RoomCode, Tip } from "../../../ui/basics";
import { useAction } from "../../../ui/form";
import { Icon } from "../../../ui/icon";
import type { HostProps } from "../props";
import { words } from "../words/people";

/** If nobody has got in by now, the help opens by itself. */
const HELP_AFTER_MS = 60_000;

export function Invite({ link, view, host, live }: HostProps) {
  const { problem, run } = useAction();
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setWaited, HELP_AFTER_MS, true);
    return () => clearTimeout(timer);
  }, []);
  const origin = live.joinUrl.slice(0, live.joinUrl.lastIndexOf("/r/"));
  const unreachable = /^https?:\/\/(127\.|localhost\b|\[::1\])/.test(origin);

  return (
    <Card title={words.invite} class="invite">
      <div class="invite-code">
        <Qr url={live.joinUrl} />
        <div class="stack">
          <RoomCode code={view.room.code} />
          <a href={live.joinUrl} target="_blank" rel="noreferrer">
            {live.joinUrl}
          </a>
          <a class="button" href={`/r/${view.room.code}/print`} target="_blank" rel="noreferrer">
            <Icon name="print" />
            {words.poster}
          </a>
        </div>
      </div>
      {unreachable && <Tip icon="warn">{words.unreachable}</Tip>}
      <details open={waited && host.seats === 0}>
        <summary>{words.cannotConnect}</summary>
        <ol class="stack steps">
          <li>
            <h3>{words.sameWifi}</h3>
            {words.sameWifiHelp}
          </li>
          <li>
            <div>
              <h3>{words.anotherAddress}</h3>
              {host.origins.length > 1 ? words.severalAddresses : words.oneAddress}
            </div>
            {host.origins.length > 1 && (
              <Choice
                label={words.address}
                options={host.origins.map((one) => [one, one.replace("http://", "")])}
                value={origin}
                onChoose={(chosen) => run(() => link.send("room:address", { origin: chosen }))}
              />
            )}
            <Problem>{problem}</Problem>
          </li>
          <li>
            <h3>{words.firewall}</h3>
            {words.firewallHelp}
          </li>
          <li>
            <h3>{words.isolation}</h3>
            {words.isolationHelp}
          </li>
        </ol>
      </details>
    </Card>
  );
}
