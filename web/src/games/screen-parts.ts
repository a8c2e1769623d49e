import { byType, type ScreenPart } from "./parts";

export const screenParts = byType(
  import.meta.glob<() => ScreenPart>("./*/screen.tsx", { eager: true, import: "default" }),
);
