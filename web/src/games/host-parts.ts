import { byType, type HostPart } from "./parts";

export const hostParts = byType(import.meta.glob<() => HostPart>("./*/host.tsx", { eager: true, import: "default" }));
