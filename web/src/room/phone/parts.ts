import { byType, type PhonePart } from "../../games/parts";

export const phoneParts = byType(
  import.meta.glob<() => PhonePart>("../../games/*/phone.tsx", { eager: true, import: "default" }),
);
