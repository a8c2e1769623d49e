// Puts what the server says into the reader's language.

import { signal } from "@preact/signals";
import type { Said } from "../generated/room";

export type Values = Said["values"];

/** Translations by English template. A newer server may say something that is not among them. */
const translations = signal<Record<string, string>>({});
let load = async () => translations.value;
let loading: Promise<void> | undefined;

export function setTranslationSource(source: typeof load): void {
  load = source;
}

/** They are large, and most players are never refused, so they are fetched when first needed. Never rejects. */
export function fetchTranslations(): Promise<void> {
  loading ??= load().then(
    (all) => {
      translations.value = all;
    },
    () => {
      loading = undefined;
    },
  );
  return loading;
}

/** Fills the template's placeholders. Braces inside a value stay as they are. */
export function renderSentence(sentence: string, values: Values = {}): string {
  void fetchTranslations();
  return (translations.value[sentence] ?? sentence).replace(/\{(\w+)\}/g, (hole, name: string) => {
    const value = values[name] ?? hole;
    // Most of these numbers are about a field, so they are written as fields write them.
    return typeof value === "object" ? renderSentence(value.sentence, value.values) : String(value);
  });
}

/** Falls back to the server's `english` if there is no translation. */
export function translate({ sentence, values }: Partial<Said>, english: string): string {
  return sentence && translations.value[sentence] ? renderSentence(sentence, values) : english;
}

/** A form's label for each of the server's keys. `scale` is what is typed for a stored 1. */
export type FieldLabels = Record<string, { label: string; scale?: number }>;

/** Rewrites a refusal with the form's labels and units in place of the server's keys and stored values. */
export function withFieldLabels(
  { message, sentence, values }: Partial<Said> & { message: string },
  terms: FieldLabels = {},
): string {
  const known = new Map(Object.entries(terms));
  const scale = known.get(String(values?.key))?.scale ?? 1;
  const inUnits = Object.entries(values ?? {}).map(([name, value]) => [
    name,
    typeof value === "number" ? Number((value * scale).toFixed(3)) : value,
  ]);
  const said = sentence ? renderSentence(sentence, Object.fromEntries(inUnits)) : message;
  // Some keys are part of the sentence itself, and every translation keeps them as they are.
  return said.replace(/\w+/g, (word) => known.get(word)?.label ?? word);
}

/** The same refusal, with its `message` translated. */
export function translated<Refusal extends Partial<Said> & { message: string }>(refusal: Refusal): Refusal {
  return { ...refusal, message: translate(refusal, refusal.message) };
}
