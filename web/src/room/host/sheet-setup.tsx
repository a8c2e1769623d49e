// The steps that connect a Google Sheet, with the script to copy.

import { useEffect, useState } from "preact/hooks";
import type { SheetStatus } from "../../generated/room";
import type { RoomLink } from "../../net/room-link";
import { recall, remember } from "../../net/storage";
import { CopyButton } from "../../ui/copy";
import { Field, Form } from "../../ui/form";
import { words } from "./words/records";

interface Props {
  link: RoomLink;
  gameId: string;
  status: SheetStatus;
  onConnected: () => Promise<void>;
  onCancel: (() => void) | undefined;
}

/** Kept until it has been used, since the page may be reloaded while the host is busy in Google's. */
function draftSecret(): string {
  const fresh = Array.from(crypto.getRandomValues(new Uint32Array(5)), (part) => part.toString(36)).join("");
  const secret = recall("sheet.secret") ?? fresh;
  remember("sheet.secret", secret);
  return secret;
}

/** The server speaks of keys, in every language. */
function withLabels(message: string): string {
  return message.replace(/\burl\b/, words.quoted(words.url)).replace(/\bsheetId\b/, words.quoted(words.spreadsheet));
}

const bold = (text: string) => <b>{text}</b>;

export function SheetSetup({ link, gameId, status, onConnected, onCancel }: Props) {
  const [url, setUrl] = useState(status.url ?? "");
  const [sheetId, setSheetId] = useState(status.sheetId ?? "");
  const [typedSecret, setSecret] = useState<string>();
  const [draft] = useState(draftSecret);
  const [source, setSource] = useState<string>();
  useEffect(() => {
    void fetch("/api/apps-script/Code.gs").then(
      async (response) => setSource(await response.text()),
      () => {},
    );
  }, []);
  // The server remembers the secret of a script that this room already uses.
  const known = status.url !== null && url.trim() === status.url;
  const secret = typedSecret ?? (known ? "" : draft);
  const script = source?.replace('SECRET = ""', () => `SECRET = ${JSON.stringify(secret.trim() || draft)}`);

  async function connect() {
    const reply = await link.send("sheets:connect", { gameId, url, sheetId, secret });
    if (!reply.ok) return { ...reply, message: withLabels(reply.message) };
    if (secret === draft) remember("sheet.secret", undefined);
    await onConnected();
    return reply;
  }
  return (
    <Form submit={words.connect} tone="plain" onSubmit={connect} onCancel={onCancel}>
      <details open={status.url === null}>
        <summary>{words.setUp}</summary>
        <ol class="steps">
          <li>{words.stepCreate(bold)}</li>
          <li>
            <p>{words.stepReplace}</p>
            {script && <CopyButton label={words.copyScript} text={script} />}
            <details>
              <summary>{words.showScript}</summary>
              <div class="field">
                <textarea aria-label={words.script} readOnly rows={8} wrap="off" value={script} />
              </div>
            </details>
          </li>
          <li>{words.stepDeploy(bold)}</li>
          <li>{words.stepAuthorise(bold)}</li>
          <li>{words.stepPaste}</li>
        </ol>
      </details>
      <Field label={words.url} placeholder="https://script.google.com/macros/s/…/exec" value={url} onText={setUrl} />
      <Field label={words.spreadsheet} hint={words.spreadsheetHint} value={sheetId} onText={setSheetId} />
      <Field
        label={words.secret}
        hint={known ? words.keepSecret : words.secretAbove}
        secret
        value={secret}
        onText={setSecret}
      />
    </Form>
  );
}
