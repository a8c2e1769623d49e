// Fields, forms that wait for the server, and buttons that ask first.

import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Problem } from "./basics";
import { Icon, type IconName } from "./icon";
import { words } from "./words/ui";

export type ActionResult = { ok: true } | { ok: false; message: string };

export interface FieldProps
  extends Pick<InputHTMLAttributes, "placeholder" | "inputMode" | "autocomplete" | "autocapitalize" | "class"> {
  label: string;
  hint?: string;
  value: string;
  onText?: (text: string) => void;
  problem?: string;
  focused?: boolean;
  /** Masked until the eye is pressed. */
  secret?: boolean;
}

export function Field({ label, hint, problem, onText, focused, secret, ...input }: FieldProps) {
  const id = useId();
  const element = useRef<HTMLInputElement>(null);
  const [shown, setShown] = useState(false);
  useLayoutEffect(() => {
    if (focused) element.current?.focus();
  }, [focused]);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="field-row">
        <input
          id={id}
          ref={element}
          {...(secret && !shown ? { type: "password" } : { type: "text" })}
          autocomplete="off"
          autocapitalize={secret ? "none" : undefined}
          autoCorrect="off"
          spellcheck={false}
          aria-describedby={hint && `${id}-hint`}
          onInput={(event) => onText?.(event.currentTarget.value)}
          {...input}
        />
        {secret && (
          <Button icon="eye" aria-label={words.showTyping} aria-pressed={shown} onClick={() => setShown(!shown)} />
        )}
      </div>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
      <Problem>{problem}</Problem>
    </div>
  );
}

/** Runs one action at a time, and keeps the reason why the last one failed. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const running = useRef(false);
  async function run(action: () => Promise<ActionResult> | ActionResult): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setProblem(undefined);
    const outcome = await action();
    running.current = false;
    setBusy(false);
    if (!outcome.ok) setProblem(outcome.message);
  }
  return { busy, problem, run };
}

export function Form(props: {
  submit: string;
  onSubmit: () => Promise<ActionResult> | ActionResult;
  onCancel?: () => void;
  tone?: "primary" | "plain" | "danger";
  /** What submitting would lose. The form then says so, and asks, before it does. */
  warning?: string;
  children: ComponentChildren;
}) {
  const { busy, problem, run } = useAction();
  const [warned, setWarned] = useState<string>();
  const asking = props.warning !== undefined && warned === props.warning;
  // With the focus still in a field, a second Enter would answer the question unread.
  const question = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (asking) question.current?.focus();
  }, [asking]);
  return (
    <form
      class="stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (props.warning === undefined || asking) void run(props.onSubmit);
        else setWarned(props.warning);
      }}
    >
      {props.children}
      {asking && (
        <div ref={question} class="question" tabIndex={-1}>
          <Problem>{props.warning}</Problem>
        </div>
      )}
      <Problem>{problem}</Problem>
      <div class="row fill">
        <button type="submit" class={`button ${asking ? "danger" : (props.tone ?? "primary")}`} aria-busy={busy}>
          {asking ? words.yes(props.submit) : props.submit}
        </button>
        {props.onCancel && <Button label={words.cancel} onClick={props.onCancel} />}
      </div>
    </form>
  );
}

/** A button for something that cannot be undone. It says what will happen, and asks. */
export function Confirm(props: {
  label: string;
  warning: ComponentChildren;
  big?: boolean;
  onConfirm: () => Promise<ActionResult>;
}) {
  const [asking, setAsking] = useState<boolean>();
  const focus = useRef<HTMLElement | null>(null);
  const keep = (element: HTMLElement | null) => {
    if (element) focus.current = element;
  };
  useLayoutEffect(() => {
    if (asking !== undefined) focus.current?.focus();
  }, [asking]);
  async function confirm() {
    const outcome = await props.onConfirm();
    if (outcome.ok) setAsking(false);
    return outcome;
  }
  if (!asking) {
    return (
      <button ref={keep} type="button" class={props.big ? "button primary" : "button"} onClick={() => setAsking(true)}>
        {props.label}
      </button>
    );
  }
  return (
    <div class="confirm">
      <Form submit={words.yes(props.label)} tone="danger" onSubmit={confirm} onCancel={() => setAsking(false)}>
        <p ref={keep} tabIndex={-1}>
          {props.warning}
        </p>
      </Form>
    </div>
  );
}

export function Select(props: {
  label: string;
  options: [string, string][];
  value: string;
  /** Whether the options are people's own words, which are never translated. */
  names?: boolean;
  onChoose: (value: string) => void;
}) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select id={id} value={props.value} onChange={(event) => props.onChoose(event.currentTarget.value)}>
        {props.options.map(([value, text]) => (
          <option key={value} value={value} translate={!props.names || value === ""}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** The largest button on a page: the next thing to do. */
export function BigButton(props: { icon: IconName; label: string; onPress: () => Promise<ActionResult> }) {
  const { icon, label, onPress } = props;
  const { busy, problem, run } = useAction();
  return (
    <>
      <button type="button" class="button primary next-step" aria-busy={busy} onClick={() => run(onPress)}>
        <Icon name={icon} />
        {label}
      </button>
      <Problem>{problem}</Problem>
    </>
  );
}
