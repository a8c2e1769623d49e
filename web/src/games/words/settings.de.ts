import type en from "./settings.en";

export default {
  save: "Einstellungen speichern",
  saved: "Gespeichert.",
  quoted: (label) => `„${label}“`,
  notNumber: (label) => `„${label}“ muss eine Zahl sein.`,
  notWhole: (label) => `„${label}“ muss eine ganze Zahl sein.`,
} satisfies typeof en;
