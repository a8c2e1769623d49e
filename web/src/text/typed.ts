// Digits and codes as other keyboards type them. The server's `typed.rs` does the same.

const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits together, in order from zero. */
function plainDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

/** Turns the digits of any script into 0 to 9 and full-width letters into plain ones, and drops invisible marks. */
export function plainText(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/\p{DI}/gu, "")
    .replace(/\p{Nd}/gu, plainDigit);
}

/** The same in capitals, without the spaces and dashes that people put between a code's parts. */
export function plainCode(typed: string): string {
  return plainText(typed)
    .replace(/[\s\p{Pd}]/gu, "")
    .toUpperCase();
}

/** A code from a page's address, where it may be percent-encoded. */
export function codeInPath(part: string): string {
  return plainCode(new URLSearchParams(`code=${part}`).get("code") ?? "");
}
