// Asks a host or a scorer for the passphrase.

import "./access.css";
import { useState } from "preact/hooks";
import type { RoomLink } from "../../../net/room-link";
import { Card } from "../../../ui/basics";
import { Field, Form } from "../../../ui/form";
import { Connecting, RoomGone } from "../../entry-page";
import { words } from "../words/host";

export function SignIn({ link }: { link: RoomLink }) {
  const [passphrase, setPassphrase] = useState("");
  const [name, setName] = useState("");
  const outside = link.outside.value;
  if (!outside) return <Connecting />;
  if (link.isGone) return <RoomGone link={link} />;
  return (
    <Card title={"left" in outside ? words.signedOut : words.forStaff} class="sign-in">
      <Form
        submit={words.takeControl}
        onSubmit={() => link.enter("room:host", { passphrase, name: name.trim() || undefined })}
      >
        <Field
          label={words.passphrase}
          hint={words.passphraseHint}
          secret
          focused
          value={passphrase}
          onText={setPassphrase}
        />
        <Field label={words.nameForLog} placeholder={words.optional} value={name} onText={setName} />
      </Form>
      <details>
        <summary>{words.lostPassphrase}</summary>
        <p class="soft">{words.runToReset(<code>parlour reset-passphrase {link.code}</code>)}</p>
      </details>
    </Card>
  );
}
