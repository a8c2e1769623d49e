// What to call a member of the staff, from what the server records of them.

import type { Role } from "../../generated/room";
import { words } from "./words/people";

/** The server describes a device in English. Anything else is a name that someone typed. */
export function deviceName(described: string): string {
  const [, browser, system] = /^(Chrome|Edge|Firefox|Opera|Safari) on (\w+)$/.exec(described) ?? [];
  if (browser && system) return words.browserOn(browser, system);
  return described === "A program" ? words.aProgram : described;
}

export function roleName(role: Role): string {
  return role === "host" ? words.host : words.scorer;
}
