// What the room's pages need from a game. Its folder is named after its type, and holds a
// `phone.tsx`, a `screen.tsx` and a `host.tsx`, each with one default export.

import type { ComponentType } from "preact";
import type { GameView, ProgrammeRow } from "../generated/room";
import type { RoomLink, View } from "../net/room-link";
import type { TabLabel } from "../ui/tabs";

export interface GameProps {
  link: RoomLink;
  view: View;
  game: GameView;
}

export interface PhonePart {
  /** The first is where the game is played, and is left off the host's page. */
  tabs: (TabLabel & { Panel: ComponentType<GameProps> })[];
  /** The tab for the moment. The phone turns to it whenever `moment` changes. */
  follow(props: GameProps): { tab: string; moment: string };
  /** The phase and the time left, above every tab. */
  Clock: ComponentType<GameProps>;
  /** The state of the player's move, below every tab. */
  Status: ComponentType<GameProps>;
}

export interface ScreenPart {
  Clock: ComponentType<GameProps>;
  Stage: ComponentType<GameProps>;
  /** The rules in a line, for the lobby. */
  pitch: string;
}

export interface HostPart {
  title: string;
  /** What `game:next` would do now, and the fields that make a repeat of it harmless. */
  next(props: GameProps): { label: string; seen: object };
  /** How the running game stands. */
  Progress: ComponentType<GameProps>;
  Settings: ComponentType<{ link: RoomLink; view: View; game: ProgrammeRow }>;
}

/** Turns the result of `import.meta.glob` into parts by game type. */
export function byType<Part>(modules: Record<string, Part>): Record<string, Part | undefined> {
  return Object.fromEntries(Object.entries(modules).map(([path, part]) => [path.split("/").reverse()[1], part]));
}
