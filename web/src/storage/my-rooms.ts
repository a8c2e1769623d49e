// The rooms that this device has been in, for the home page.

import { getStoredList, setStoredList } from "./storage";

export interface KnownRoom {
  code: string;
  title: string;
  playing?: boolean;
  hosting?: boolean;
  /** The server keeps only hashes, so the device that made a passphrase is the one that can show it. */
  passphrase?: string;
  scorerPassphrase?: string;
}

const KEPT_ROOMS = 30;

export function myRooms(): KnownRoom[] {
  return getStoredList("rooms");
}

export function knownRoom(code: string): KnownRoom | undefined {
  return myRooms().find((room) => room.code === code);
}

/** A room in which the device neither plays nor hosts is forgotten. */
export function noteRoom(code: string, changes: Partial<KnownRoom>): void {
  const room = { code, title: code, ...knownRoom(code), ...changes };
  if (!room.hosting) room.passphrase = room.scorerPassphrase = undefined;
  const others = myRooms().filter((other) => other.code !== code);
  setStoredList("rooms", (room.playing || room.hosting ? [room, ...others] : others).slice(0, KEPT_ROOMS));
}
