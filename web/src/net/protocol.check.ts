// Calls that must not compile. `tsc` fails if one of them does. Nothing imports this file, so it is never bundled.

import type { Change } from "./edits";
import type { GameCommand } from "./protocol";
import type { RoomLink } from "./room-link";
import type { useQuery } from "./use-query";

export async function mistakes(link: RoomLink, query: typeof useQuery, save: (change: Change) => void) {
  // @ts-expect-error: no such command
  await link.send("room:lok", { locked: true });
  // @ts-expect-error: no such field
  await link.send("room:lock", { locked: true, lock: true });
  // @ts-expect-error: a field of the wrong type
  await link.send("room:lock", { locked: "yes" });
  // @ts-expect-error: a missing field
  await link.send("room:lock", {});
  // @ts-expect-error: a field for a command that takes none
  await link.send("room:clear", { locked: true });
  // @ts-expect-error: another command's field
  await link.enter("room:join", { passphrase: "" });
  // @ts-expect-error: another command's field
  save({ name: "room:rename", data: { locked: true } });
  // @ts-expect-error: it needs more than a game
  "game:move" satisfies GameCommand;

  const reply = await link.add("team:add", { name: "Owls" });
  // @ts-expect-error: it may be a refusal
  reply.teamId;
  // @ts-expect-error: no such field in the reply
  reply.ok && reply.gameId;
  // @ts-expect-error: no such field in the reply
  query(link, "team:list", {})?.rows;

  // @ts-expect-error: no such event
  link.hear("room:gone", () => {});
  // @ts-expect-error: the wrong payload
  link.hear("room:left", (event: { reason: number }) => event);
}
