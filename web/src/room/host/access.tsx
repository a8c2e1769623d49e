// The passphrase, and the devices that are signed in.

import { useState } from "preact/hooks";
import { type Reply, requestId } from "../../net/link";
import { knownRoom, noteRoom } from "../../net/my-rooms";
import type { RoomLink } from "../../net/room-link";
import { Confirm, Field, Form, useAction } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/parts";
import type { HostProps } from "./parts";

const WHEN = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

export function Access({ link, view, host }: HostProps) {
  return (
    <section class="card stack">
      <h2>Access</h2>
      <Passphrase link={link} />
      <h3>Signed in</h3>
      <ul class="stack">
        {host.devices.map(({ id, role, browser, since }) => (
          <li key={id} class="row spread">
            <div class="device">
              {id === view.me.deviceId ? "This device" : browser}
              <small>
                {role} since {WHEN.format(since)}
              </small>
            </div>
            {id === view.me.deviceId ? (
              <SignOut link={link} />
            ) : (
              <Confirm
                label="Revoke"
                warning="That device loses control at once. If its user knows the passphrase, change that too."
                onConfirm={() => link.send("device:revoke", { deviceId: id })}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function SignOut({ link }: { link: RoomLink }) {
  return (
    <Confirm
      label="Sign out"
      warning="This device forgets the passphrase, and you will need it to get back in. The game goes on."
      onConfirm={() => link.send("room:signout")}
    />
  );
}

function Passphrase({ link }: { link: RoomLink }) {
  const [shown, setShown] = useState(false);
  const [chosen, setChosen] = useState<string>();
  const { problem, run } = useAction();
  const passphrase = knownRoom(link.code)?.passphrase;

  /** It may have been changed on another device, so it is tried before it is shown. */
  async function show(): Promise<Reply> {
    const reply = await link.enter({ passphrase });
    if (reply.ok) setShown(true);
    if (reply.ok || reply.code !== "forbidden") return reply;
    noteRoom(link.code, { passphrase: undefined });
    return { ...reply, message: "The passphrase has been changed somewhere else." };
  }

  async function change(): Promise<Reply> {
    const reply = await link.send<{ passphrase: string }>("room:passphrase", {
      passphrase: chosen?.trim() || undefined,
      requestId: requestId(),
    });
    if (reply.ok) {
      noteRoom(link.code, { passphrase: reply.passphrase });
      setShown(false);
      setChosen(undefined);
    }
    return reply;
  }

  return (
    <>
      <p class="soft">
        {passphrase
          ? "To control the game from another device, join the room on it, open Admin and type this passphrase."
          : "Only the device that set the passphrase can show it. You can set a new one here."}
      </p>
      {passphrase && <output class="passphrase">{shown ? passphrase : "•••• •••• •••• ••••"}</output>}
      <Problem>{problem}</Problem>
      {chosen === undefined ? (
        <div class="row fill">
          {passphrase && (
            <button type="button" class="button" onClick={() => (shown ? setShown(false) : run(show))}>
              <Icon name="eye" />
              {shown ? "Hide passphrase" : "Show passphrase"}
            </button>
          )}
          <button type="button" class="button" onClick={() => setChosen("")}>
            Change passphrase
          </button>
        </div>
      ) : (
        <Form submit="Set passphrase" tone="plain" onSubmit={change} onCancel={() => setChosen(undefined)}>
          <Field
            label="New passphrase"
            hint="Leave it empty to get five random words, which nobody will guess."
            secret
            focused
            value={chosen}
            onText={setChosen}
          />
        </Form>
      )}
    </>
  );
}
