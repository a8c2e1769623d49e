// What catalogues and pages write numbers, dates and mixed text with.

import type { ComponentChild } from "preact";
import { locale } from "./language";

/** What rounds to zero has no sign. */
export function formatNumber(amount: number, options?: Intl.NumberFormatOptions): string {
  const text = amount.toLocaleString(locale, options);
  return amount > 0 || /[1-9]/.test(text) ? text : Math.abs(amount).toLocaleString(locale, options);
}

export function formatDate(at: number, options?: Intl.DateTimeFormatOptions): string {
  return new Intl.DateTimeFormat(locale, options).format(at);
}

/** For languages with two plural forms. One with more would use `Intl.PluralRules` in its own catalogues. */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? one : many}`;
}

/** A name, a link or anything else with markup of its own, which a sentence places. */
export type Piece = ComponentChild;

/** A template tag for a sentence that holds pieces. */
export function mixed(strings: TemplateStringsArray, ...pieces: Piece[]): Piece[] {
  return strings.flatMap((text, index) => [text, pieces[index]]);
}
