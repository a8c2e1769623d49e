// The steps that connect a Google Sheet, with the script to copy.

import { useEffect, useState } from "preact/hooks";
import type { SheetStatus } from "../../generated/room";
import type { RoomLink } from "../../net/room-link";
import { recall, remember } from "../../net/storage";
import { CopyButton } from "../../ui/copy";
import { Field, Form } from "../../ui/form";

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
    if (!reply.ok)
      return { ...reply, message: reply.message.replace(/^url/, "“Web app URL”").replace(/^sheetId/, "“Spreadsheet”") };
    if (secret === draft) remember("sheet.secret", undefined);
    await onConnected();
    return reply;
  }
  return (
    <Form submit="Connect the sheet" tone="plain" onSubmit={connect} onCancel={onCancel}>
      <details open={status.url === null}>
        <summary>Setting up the script, once</summary>
        <ol class="steps">
          <li>
            Make a spreadsheet in Google Sheets, and choose <b>Extensions, Apps Script</b>.
          </li>
          <li>
            <p>Replace what is there with Parlour’s script, and save.</p>
            {script && <CopyButton label="Copy the script" text={script} />}
            <details>
              <summary>Show the script, with its secret</summary>
              <div class="field">
                <textarea aria-label="The script" readOnly rows={8} wrap="off" value={script} />
              </div>
            </details>
          </li>
          <li>
            Choose <b>Deploy, New deployment, Web app</b>. Execute as <b>Me</b>, and give access to <b>Anyone</b>. Some
            schools forbid that; the downloads need no Google.
          </li>
          <li>
            Authorise it when Google asks. It warns that it has not verified the app, which is your own copy: choose{" "}
            <b>Advanced</b>, and go on.
          </li>
          <li>Paste both addresses below.</li>
        </ol>
      </details>
      <Field label="Web app URL" placeholder="https://script.google.com/macros/s/…/exec" value={url} onText={setUrl} />
      <Field label="Spreadsheet" hint="Its address, or the id in it." value={sheetId} onText={setSheetId} />
      <Field
        label="Secret"
        hint={
          known
            ? "Leave it blank to keep the one that this script has."
            : "The script above has this one. For an older script, use the one at its top."
        }
        secret
        value={secret}
        onText={setSecret}
      />
    </Form>
  );
}
