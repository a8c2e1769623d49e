import { byType, type HostPart } from "./parts";

export const hostParts = byType(import.meta.glob<() => HostPart>("./*/host.tsx", { eager: true, import: "default" }));

/** The text of each game that has one for this purpose. */
export const fromEveryGame = (key: "sheetsHint" | "scorerTask" | "lostWithBots") =>
  Object.values(hostParts).flatMap((part) => part?.words[key] ?? []);
