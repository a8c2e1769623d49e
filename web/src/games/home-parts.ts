import { byType, type HomePart } from "./parts";

export const homeParts = byType(import.meta.glob<() => HomePart>("./*/home.ts", { eager: true, import: "default" }));
