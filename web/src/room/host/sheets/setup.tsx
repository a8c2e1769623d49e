// The steps that connect a Google Sheet, with the script to copy.

import { useEffect, useState } from "preact/hooks";
import type { SheetStatus } from "../../../generated/sheets";
import type { Reply } from "../../../net/link";
import type { RoomLink } from "../../../net/room-link";
import { useDraft } from "../../../storage/drafts";
import { getStored, setStored } from "../../../storage/storage";
import { Choice } from "../../../ui/basics";
import { CopyButton } from "../../../ui/copy";
import { Field, Form } from "../../../ui/form";
import { words } from "./words/sheets";

interface Props {
  link: RoomLink;
  gameId: string;
  status: SheetStatus;
  onConnected: () => Promise<void>;
}

/** What the host has changed in the form. */
interface Draft {
  url?: string;
  sheetId?: string;
  newScript?: boolean;
}

/** A typed secret is kept across a change of section, but is never stored. */
const typedSecrets = new WeakMap<RoomLink, string>();

/** The draft exists only while the form is being edited. */
export function useSetupDraft(link: RoomLink): [Draft | undefined, (draft: Draft | undefined) => void] {
  const [text, setText] = useDraft(`${link.code} sheet`);
  function set(draft: Draft | undefined) {
    if (!draft) typedSecrets.delete(link);
    setText(draft ? JSON.stringify(draft) : "");
  }
  return [text ? (JSON.parse(text) as Draft) : undefined, set];
}

/** Kept until a script has accepted it, so that the script on the page stays the one that the host has copied. */
function offeredSecret(): string {
  const fresh = Array.from(crypto.getRandomValues(new Uint32Array(5)), (part) => part.toString(36)).join("");
  const secret = getStored("sheet.secret") ?? fresh;
  setStored("sheet.secret", secret);
  return secret;
}

/** Forgets the offered secret once it works. */
export function useForgetUsedSecret(link: RoomLink, status: Reply<SheetStatus> | undefined): void {
  useEffect(() => {
    if (!status?.ok || !status.proven || getStored("sheet.secretRoom") !== link.code) return;
    setStored("sheet.secret", undefined);
    setStored("sheet.secretRoom", undefined);
  }, [link, status]);
}

/** The server's messages name its keys, in every language. This puts the form's labels in their place. */
function withLabels(message: string): string {
  return message.replace(/\burl\b/, words.quoted(words.url)).replace(/\bsheetId\b/, words.quoted(words.spreadsheet));
}

const bold = (text: string) => <b>{text}</b>;

export function SheetSetup({ link, gameId, status, onConnected }: Props) {
  const [draft, setDraft] = useSetupDraft(link);
  const [typedSecret, setTypedSecret] = useState(typedSecrets.get(link));
  const hasScript = status.url !== null;
  const { url = status.url ?? "", sheetId = status.sheetId ?? "", newScript = !hasScript } = draft ?? {};
  // The secret changes only if the host types one, or asks for a new script.
  const secret = typedSecret ?? (newScript ? offeredSecret() : "");
  const canKeep = !status.proven || url.trim() === status.url;

  function typeSecret(text: string | undefined) {
    if (text === undefined) typedSecrets.delete(link);
    else typedSecrets.set(link, text);
    setTypedSecret(text);
  }
  function chooseScript(which: string) {
    if (!typedSecret) typeSecret(undefined);
    setDraft({ ...draft, newScript: which === "new" });
  }
  async function connect() {
    const reply = await link.send("sheets:connect", {
      gameId,
      url,
      sheetId,
      secret,
      keepSecret: !newScript,
      follow: true,
    });
    if (!reply.ok) return { ...reply, message: withLabels(reply.message) };
    await onConnected();
    if (secret === getStored("sheet.secret")) setStored("sheet.secretRoom", link.code);
    return reply;
  }
  return (
    <Form
      submit={words.connect}
      tone="plain"
      onSubmit={connect}
      onCancel={status.connected ? () => setDraft(undefined) : undefined}
    >
      {!status.connected && hasScript && <p>{words.notConnected}</p>}
      {hasScript && (
        <Choice
          label={words.whichScript}
          options={[
            ["same", words.sameScript],
            ["new", words.newScript],
          ]}
          value={newScript ? "new" : "same"}
          onChoose={chooseScript}
        />
      )}
      {newScript && <Steps link={link} secret={secret.trim() || offeredSecret()} updating={hasScript} />}
      <Field
        label={words.url}
        placeholder="https://script.google.com/macros/s/…/exec"
        value={url}
        onText={(text) => setDraft({ ...draft, url: text })}
      />
      <Field
        label={words.spreadsheet}
        hint={words.spreadsheetHint}
        value={sheetId}
        onText={(text) => setDraft({ ...draft, sheetId: text })}
      />
      <Field
        label={words.secret}
        hint={newScript ? words.secretAbove : canKeep ? words.keepSecret : words.secretAgain}
        secret
        value={secret}
        onText={typeSecret}
      />
    </Form>
  );
}

function Steps({ link, secret, updating }: { link: RoomLink; secret: string; updating: boolean }) {
  const [source, setSource] = useState<string>();
  const online = link.online.value;
  useEffect(() => {
    if (!online) return;
    void fetch("/api/apps-script/Code.gs").then(
      async (response) => setSource(await response.text()),
      () => {},
    );
  }, [online]);
  const script = source?.replace('SECRET = ""', () => `SECRET = ${JSON.stringify(secret)}`);
  return (
    <details open>
      <summary>{words.setUp}</summary>
      <ol class="steps">
        <li>{updating ? words.stepOpen(bold) : words.stepCreate(bold)}</li>
        <li>
          <p>{words.stepReplace}</p>
          {script && <CopyButton label={words.copyScript} text={script} />}
          <details>
            <summary>{words.showScript}</summary>
            <div class="field">
              <textarea aria-label={words.script} readOnly rows={8} wrap="off" translate={false} value={script} />
            </div>
          </details>
        </li>
        <li>{words.stepDeploy(bold)}</li>
        <li>{words.stepAuthorise(bold)}</li>
        <li>{words.stepPaste}</li>
      </ol>
    </details>
  );
}
