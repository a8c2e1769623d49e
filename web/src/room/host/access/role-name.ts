// What to call a member of the staff.

import type { Role } from "../../../generated/room";
import { words } from "../words/people";

export function roleName(role: Role): string {
  return role === "host" ? words.host : words.scorer;
}
