// What the room's pages need from a game. Its folder is named after its type, and holds a `host.tsx`
// and, if it is played on phones, a `phone.tsx` and a `screen.tsx`. Each exports a function that makes its part.

import type { ComponentType } from "preact";
import type { GameView, ProgrammeRow, Scene } from "../generated/room";
import type { RoomLink, View } from "../net/room-link";
import type { TabLabel } from "../ui/tabs";

/** For the game that is on the phones. */
export interface GameProps {
  link: RoomLink;
  view: View;
  game: GameView;
}

/** For any game in the programme. */
export interface StaffProps extends GameProps {
  game: ProgrammeRow;
}

export interface PhonePart {
  /** The first is where the game is played, and is left off the host's page. */
  tabs: (TabLabel & { Panel: ComponentType<GameProps> })[];
  /** The tab for the moment. The phone turns to it whenever `moment` changes, unless it is on one of `spared`. */
  follow(props: GameProps): { tab: string; moment: string; spared?: string[] };
  /** The phase and the time left, above every tab. */
  Clock: ComponentType<GameProps>;
  /** Below every tab: the state of the player's move, or something that covers the screen. */
  Status: ComponentType<GameProps>;
  /** What the player would lose by taking another name while it runs. They are asked first. */
  renaming?(props: GameProps): string | undefined;
  /** Whether a team's phone with no seat can play. */
  takesTeamPhones?: boolean;
}

export interface ScreenPart {
  Clock: ComponentType<GameProps>;
  Stage: ComponentType<GameProps>;
  /** The rules in a line, for the lobby. */
  pitch: string;
}

export interface HostPart {
  title: string;
  /** How the game stands on the phones. */
  Progress?: ComponentType<GameProps>;
  /** The next thing to do while it runs there. */
  Step?: ComponentType<GameProps>;
  /** Cards for whoever keeps the score, whatever the game's status. */
  Desk?: ComponentType<StaffProps>;
  Settings: ComponentType<StaffProps>;
  /** What the projector can show of it, besides following it. */
  scenes?: [Scene, string][];
  /** The names of its CSV files, besides `scores`. */
  tables?: string[];
  /** Whether a Google Sheet can mirror it. */
  mirrored?: boolean;
  /** What is lost by finishing it now. */
  finishing?: string;
}

/** The pages add every game on the phones with these. There, a score of 0 only means that someone took part. */
export const ON_PHONES = { placeZero: false };

/** Turns the result of `import.meta.glob` into parts by game type. Each is made on first use, once its words are here. */
export function byType<Part>(makers: Record<string, () => Part>): Record<string, Part | undefined> {
  const parts = {};
  for (const [path, make] of Object.entries(makers)) {
    let part: Part | undefined;
    Object.defineProperty(parts, path.split("/").reverse()[1] ?? path, {
      enumerable: true,
      get: () => (part ??= make()),
    });
  }
  return parts;
}
