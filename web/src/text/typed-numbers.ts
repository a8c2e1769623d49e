// Numbers as people type them. Where the decimal mark is a comma, "1.500" is not one and a half.

import { figure } from "./format";

/** Ungrouped, so that it can be typed back. */
export function plain(amount: number): string {
  return figure(amount, { useGrouping: false, maximumFractionDigits: 6 });
}

const decimalComma = plain(0.5).includes(",");

/** NaN unless it is a plain number. Either decimal mark will do, except where the foreign one could mark thousands. */
export function parseNumber(typed: string): number {
  const text = typed.trim().replace("−", "-");
  const thousands = decimalComma ? /[1-9]\d*\.\d{3}$/ : /[1-9]\d*,\d{3}$/;
  return /^[-+]?(\d*[.,])?\d+$/.test(text) && !thousands.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
}

export function plainList(amounts: number[]): string {
  return amounts.map(plain).join(decimalComma ? "; " : ", ");
}

/** Commas part the numbers, unless semicolons do. */
export function parseList(typed: string): number[] {
  return typed
    .split(typed.includes(";") ? /[\s;]+/ : /[\s,]+/)
    .filter(Boolean)
    .map(parseNumber);
}
