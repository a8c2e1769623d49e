// Looks up a command's types by its name. They are generated from the server's declarations.

import type { Commands } from "../generated/protocol";

export type CommandName = keyof Commands;
export type Args<Name extends CommandName> = Commands[Name]["args"];
export type Ack<Name extends CommandName> = Commands[Name]["ack"];

/** The commands that take these fields and need no others. */
export type CommandTaking<Fields> = {
  [Name in CommandName]: [Fields, keyof Fields] extends [Args<Name>, keyof Args<Name>] ? Name : never;
}[CommandName];

export type GameCommand = CommandTaking<{ gameId: string }>;
