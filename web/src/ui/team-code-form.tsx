// The field for a team's five digits.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { plainCode } from "../text/typed";
import { type ActionResult, Field, Form } from "./form";
import { words } from "./words/ui";

export function TeamCodeForm(props: {
  initial?: string;
  focused?: boolean;
  onCode: (code: string) => Promise<ActionResult>;
  children?: ComponentChildren;
}) {
  const [typed, setTyped] = useState(props.initial ?? "");
  function submit() {
    const code = plainCode(typed);
    return /^\d{5}$/.test(code) ? props.onCode(code) : ({ ok: false, message: words.teamCodeShape } as const);
  }
  return (
    <Form submit={words.joinGame} onSubmit={submit}>
      <Field
        label={words.teamCode}
        class="large code-input"
        inputMode="numeric"
        focused={props.focused}
        value={typed}
        onText={setTyped}
      />
      {props.children}
    </Form>
  );
}
