// A button that copies text. Plain HTTP has no clipboard API, so it copies from a field of its own.

import { useState } from "preact/hooks";
import { Icon } from "./icon";
import { words } from "./words/ui";

export function CopyButton({ label, text }: { label: string; text: string }) {
  const [copied, setCopied] = useState<string>();
  function copy({ currentTarget }: { currentTarget: HTMLButtonElement }) {
    const field = Object.assign(document.createElement("textarea"), {
      value: text,
      readOnly: true,
      className: "unseen",
    });
    currentTarget.after(field);
    field.select();
    if (document.execCommand("copy")) setCopied(text);
    field.remove();
    currentTarget.focus();
  }
  return (
    <button type="button" class="button" onClick={copy}>
      {copied === text && <Icon name="check" />}
      <span aria-live="polite">{copied === text ? words.copied : label}</span>
    </button>
  );
}
