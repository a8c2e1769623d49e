import { byType, type PhonePart } from "./parts";

export const phoneParts = byType(
  import.meta.glob<() => PhonePart>("./*/phone.tsx", { eager: true, import: "default" }),
);
