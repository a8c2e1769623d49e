// A form for a game's settings. It sends only what this host has touched.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../net/link";
import { render } from "../text/server";
import { parseNumber, plain } from "../text/typed-numbers";
import { Field, Form } from "../ui/form";
import type { StaffProps } from "./parts";
import { words } from "./words/settings";

/** `scale` is what is typed for a stored 1, such as 100 for a percentage. */
export interface NumberField<T> {
  key: keyof T & string;
  label: string;
  scale?: number;
  /** Whether it may be negative or have decimals once it is scaled. */
  free?: boolean;
}

/** Longer than the staff's view takes to follow a change. */
const ECHO_MS = 1000;

const scaled = (stored: number, scale: number) => Number((stored * scale).toFixed(3));

export function useSettings<T extends object>({ link, game }: StaffProps, fields: NumberField<T>[]) {
  const stored = game.settings as T;
  const [chosen, setChosen] = useState<Partial<T>>({});
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [saved, setSaved] = useState(false);

  function choose<K extends keyof T>(key: K, value: T[K]): void {
    setChosen({ ...chosen, [key]: value });
    setSaved(false);
  }

  function type(key: string, text: string): void {
    setTyped({ ...typed, [key]: text });
    setSaved(false);
  }

  const text = ({ key, scale = 1 }: NumberField<T>) => typed[key] ?? plain(scaled(Number(stored[key]), scale));

  async function save() {
    const settings: Record<string, unknown> = { ...chosen };
    for (const { key, label, scale = 1, free } of fields) {
      if (typed[key] === undefined) continue;
      const value = Number((parseNumber(typed[key]) / scale).toFixed(6));
      if (Number.isNaN(value) || (!free && !(Number.isInteger(value) && value >= 0))) {
        return { ok: false, message: free || scale !== 1 ? words.notNumber(label) : words.notWhole(label) } as const;
      }
      settings[key] = value;
    }
    const reply = await link.send("game:configure", { gameId: game.id, settings });
    setSaved(reply.ok);
    if (!reply.ok) return { ...reply, message: inOwnWords(reply) };
    setTimeout(() => {
      setTyped((current) => (current === typed ? {} : current));
      setChosen((current) => (current === chosen ? {} : current));
    }, ECHO_MS);
    return reply;
  }

  /** The server speaks of keys and stored units. */
  function inOwnWords({ message, sentence, values = {} }: Refusal): string {
    const fieldFor = (name: unknown) => fields.find(({ key }) => key === name);
    const scale = fieldFor(values.key)?.scale;
    const inUnits = Object.entries(values).map(([name, value]) => [
      name,
      scale && typeof value === "number" ? scaled(value, scale) : value,
    ]);
    const said = sentence ? render(sentence, Object.fromEntries(inUnits)) : message;
    // Some keys are part of the sentence itself, and every translation keeps them as they are.
    return said.replace(/\w+/g, (word) => {
      const field = fieldFor(word);
      return field ? words.quoted(field.label) : word;
    });
  }

  const form = (note: string, before: ComponentChildren, after: ComponentChildren) => (
    <Form submit={words.save} tone="plain" onSubmit={save}>
      {before}
      <div class="fields">
        {fields.map((field) => (
          <Field
            key={field.key}
            label={field.label}
            inputMode={field.free ? undefined : "decimal"}
            value={text(field)}
            onText={(entered) => type(field.key, entered)}
          />
        ))}
      </div>
      {after}
      <small role="status">
        {saved ? `${words.saved} ` : ""}
        {note}
      </small>
    </Form>
  );
  return { value: { ...stored, ...chosen }, typed, choose, type, form };
}
