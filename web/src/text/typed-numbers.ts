// Numbers as people type them. Where the decimal mark is a comma, "1.500" is not one and a half.

import { formatNumber } from "./format";
import { plainText } from "./typed";

/** Ungrouped, so that it can be typed back. */
export function typableNumber(amount: number): string {
  return formatNumber(amount, { useGrouping: false, maximumFractionDigits: 6 });
}

const ARABIC_DECIMAL_MARK = "٫";
const decimalComma = typableNumber(0.5).includes(",");

/** NaN unless it is a plain number. Either decimal mark will do, except where the foreign one could mark thousands. */
export function parseNumber(typed: string): number {
  const text = plainText(typed)
    .trim()
    .replace("−", "-")
    .replace(ARABIC_DECIMAL_MARK, decimalComma ? "," : ".");
  const thousands = decimalComma ? /[1-9]\d*\.\d{3}$/ : /[1-9]\d*,\d{3}$/;
  return /^[-+]?(\d*[.,])?\d+$/.test(text) && !thousands.test(text) ? Number(text.replace(",", ".")) : Number.NaN;
}

export function typableList(amounts: number[]): string {
  return amounts.map(typableNumber).join(decimalComma ? "; " : ", ");
}

/** Commas separate the numbers, unless the text has a semicolon. */
export function parseList(typed: string): number[] {
  const text = plainText(typed).replace(/[،、]/g, ",").replace(/؛/g, ";");
  return text
    .split(text.includes(";") ? /[\s;]+/ : /[\s,]+/)
    .filter(Boolean)
    .map(parseNumber);
}
