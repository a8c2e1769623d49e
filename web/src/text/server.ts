// Puts what the server says into the reader's language.

import type { Said } from "../generated/room";
import { words } from "./words/server";

export type Values = Said["values"];

/** Only the template is searched for holes, so braces in a value stay as they are. */
export function render(sentence: string, values: Values = {}): string {
  return (words[sentence] ?? sentence).replace(/\{(\w+)\}/g, (hole, name: string) => {
    const value = values[name] ?? hole;
    // Most of these numbers are about a field, so they are written as fields write them.
    return typeof value === "object" ? render(value.sentence, value.values) : String(value);
  });
}

/** The server's own `english` stands wherever there is no translation. */
export function translate({ sentence, values }: Partial<Said>, english: string): string {
  return sentence && words[sentence] ? render(sentence, values) : english;
}

/** The same refusal, with its `message` translated. */
export function translated<Refusal extends Partial<Said> & { message: string }>(refusal: Refusal): Refusal {
  return { ...refusal, message: translate(refusal, refusal.message) };
}
