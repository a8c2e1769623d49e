// Fields that save by themselves, what they say about it, and the tray of all that is not saved.

import "./editing.css";
import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Edit, type Editable, editsOf, isStuck } from "../net/edits";
import type { RoomLink } from "../net/room-link";
import { Button, Name, Problem } from "./basics";
import { type ActionResult, Field, type FieldProps } from "./form";
import { Icon } from "./icon";
import { words } from "./words/editing";

/** The keys of the fields on the page. Each shows its own problem, so the tray does not say it again. */
const onPage = signal<string[]>([]);

/** `stored` is the server's value, as text. Spread `input` on the field. */
export function useEdit(link: RoomLink, field: Editable, stored: string) {
  const edits = editsOf(link);
  const edit = edits.get(field.key);
  const { key } = field;
  // The server trims what it saves. While the field has the focus it keeps what was typed: "Quiz " may become "Quiz
  // night".
  const [focusedText, setFocusedText] = useState<string>();
  useLayoutEffect(() => {
    onPage.value = [...onPage.peek(), key];
    return () => {
      onPage.value = onPage.peek().filter((other) => other !== key);
    };
  }, [key]);

  const sameAsStored = (text: string) => JSON.stringify(field.read(text.trim())) === JSON.stringify(field.read(stored));
  function finish() {
    setFocusedText(undefined);
    edits.finishTyping((other) => other.key === key);
  }
  const input = {
    value: edit?.text ?? (focusedText !== undefined && sameAsStored(focusedText) ? focusedText : stored),
    "aria-invalid": edit !== undefined && isStuck(edit),
    onInput({ currentTarget }: { currentTarget: HTMLInputElement }) {
      setFocusedText(currentTarget.value);
      edits.type(field, currentTarget.value);
    },
    onKeyUp: (event: KeyboardEvent) => event.key === "Enter" && finish(),
    onBlur: finish,
  };
  return { edit, input, problem: edit?.state === "conflict" ? words.changedTo(stored) : edit?.problem };
}

export function EditField({
  link,
  field,
  stored,
  ...rest
}: { link: RoomLink; field: Editable; stored: string } & Omit<FieldProps, "value" | "onText">) {
  const { input, problem } = useEdit(link, field, stored);
  return <Field {...rest} {...input} problem={problem} />;
}

/** The combined status of the edits whose keys start with `prefix`. */
export function SaveStatus({ link, prefix }: { link: RoomLink; prefix: string }) {
  const own = editsOf(link).all.value.filter(({ key }) => key.startsWith(prefix));
  const worst = own.find(isStuck) ?? own.find(({ state }) => state !== "saved") ?? own[0];
  return (
    <small class="save-status" role="status" data-state={worst?.state}>
      {worst ? <SaveState link={link} edit={worst} /> : words.savesItself}
    </small>
  );
}

export function SaveState({ link, edit }: { link: RoomLink; edit: Edit }) {
  const waiting = link.online.value ? words.saving : words.kept;
  return (
    <>
      <Icon name={edit.state === "saved" ? "check" : isStuck(edit) ? "warn" : "wait"} />
      {edit.state === "saved" ? words.saved : isStuck(edit) ? words.notSaved : waiting}
    </>
  );
}

/** The tray of unsaved changes. It shows in every section of the host's page. */
export function Unsaved({ link }: { link: RoomLink }) {
  const edits = editsOf(link);
  const stuck = edits.all.value.filter(isStuck);
  const kept = link.online.value ? [] : edits.all.value.filter(({ state }) => state === "waiting");
  if (stuck.length + kept.length === 0) return null;
  return (
    <section class="unsaved stack" aria-label={words.unsaved}>
      {kept.length > 0 && (
        <p class="row" role="status">
          <Icon name="offline" />
          {words.waitingToSend(kept.length)}
        </p>
      )}
      {stuck.map(({ key, label, text, typed, state, problem }) => (
        <div key={key} class="row">
          <div class="stack">
            <b>{words.notSavedHere(<Name>{typed ? `${label}: ${text}` : label}</Name>)}</b>
            {!onPage.value.includes(key) && <Problem>{state === "conflict" ? words.changedSince : problem}</Problem>}
          </div>
          {state === "conflict" && <Button label={words.useMine} onClick={() => edits.overwrite(key)} />}
          <Button label={words.discard} onClick={() => edits.discard(key)} />
        </div>
      ))}
    </section>
  );
}

/** Takes a step once what is on the screen has been saved. With no `gameId`, the step depends on every game. */
export async function afterSaving(link: RoomLink, gameId: string | undefined, step: () => Promise<ActionResult>) {
  const unsaved = await editsOf(link).flush();
  const inTheWay = unsaved.find((edit) => edit.gameId !== undefined && (gameId ?? edit.gameId) === edit.gameId);
  if (!inTheWay) return step();
  return { ok: false, message: isStuck(inTheWay) ? words.correctFirst : words.stillSaving } as const;
}
