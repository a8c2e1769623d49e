// The passphrase, and the devices that are signed in.

import { useState } from "preact/hooks";
import { Link, type Reply } from "../../net/link";
import { knownRoom, noteRoom } from "../../net/my-rooms";
import type { RoomLink } from "../../net/room-link";
import { remember } from "../../net/storage";
import { Confirm, Field, Form, useAction } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Problem } from "../../ui/parts";
import type { HostProps } from "./parts";

const WHEN = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

const HOST = {
  role: "host",
  key: "passphrase",
  word: "passphrase",
  use: "To control the game from another device, join the room on it, open Admin and type this passphrase.",
} as const;
const SCORER = {
  role: "scorer",
  key: "scorerPassphrase",
  word: "scorer’s passphrase",
  use: "A helper who types this one there instead can enter scores and run reaction rounds, and nothing else.",
} as const;

export function Access({ link, view, host }: HostProps) {
  return (
    <section class="card stack">
      <h2>Access</h2>
      <Passphrase link={link} kind={HOST} />
      <Passphrase link={link} kind={SCORER} />
      <h3>Signed in</h3>
      <ul class="stack">
        {host.devices.map(({ id, role, name, browser, since }) => (
          <li key={id} class="row spread">
            <div class="device">
              {id === view.me.deviceId ? "This device" : name ? `${name}, ${browser}` : browser}
              <small>
                {role} since {WHEN.format(since)}
              </small>
            </div>
            {id === view.me.deviceId ? (
              <SignOut link={link} />
            ) : (
              <Confirm
                label="Revoke"
                warning="That device loses control at once. It may still remember the passphrase, so change that too."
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
      onConfirm={() => {
        remember("sheet.secret", undefined);
        return link.send("room:signout");
      }}
    />
  );
}

function Passphrase({ link, kind }: { link: RoomLink; kind: typeof HOST | typeof SCORER }) {
  const [shown, setShown] = useState(false);
  const [chosen, setChosen] = useState<string>();
  const { problem, run } = useAction();
  const passphrase = knownRoom(link.code)?.[kind.key];

  /** It may have been changed on another device, so it is tried first, on a connection of its own. */
  async function show(): Promise<Reply> {
    const trial = new Link();
    const reply = await trial.send("room:host", { room: link.code, passphrase });
    trial.close();
    if (reply.ok) setShown(true);
    if (reply.ok || reply.code !== "forbidden") return reply;
    noteRoom(link.code, { [kind.key]: undefined });
    return { ...reply, message: "It has been changed somewhere else." };
  }

  async function change(): Promise<Reply> {
    const reply = await link.send<{ passphrase: string }>("room:passphrase", {
      role: kind.role,
      passphrase: chosen?.trim() || undefined,
    });
    if (reply.ok) {
      noteRoom(link.code, { [kind.key]: reply.passphrase });
      setShown(false);
      setChosen(undefined);
    }
    return reply;
  }

  return (
    <>
      <p class="soft">
        {passphrase ? kind.use : `Only the device that set the ${kind.word} can show it. You can set a new one here.`}
      </p>
      {passphrase && (
        <output class="passphrase" aria-label={`The ${kind.role}’s words`}>
          {shown ? passphrase : "•••• •••• •••• ••••"}
        </output>
      )}
      <Problem>{problem}</Problem>
      {chosen === undefined ? (
        <div class="row fill">
          {passphrase && (
            <button type="button" class="button" onClick={() => (shown ? setShown(false) : run(show))}>
              <Icon name="eye" />
              {shown ? "Hide" : "Show"} {kind.word}
            </button>
          )}
          <button type="button" class="button" onClick={() => setChosen("")}>
            Change {passphrase ? "it" : kind.word}
          </button>
        </div>
      ) : (
        <Form submit={`Set ${kind.word}`} tone="plain" onSubmit={change} onCancel={() => setChosen(undefined)}>
          <Field
            label={`New ${kind.word}`}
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
