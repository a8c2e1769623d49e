import type en from "./settings.en";

export default {
  quoted: (label) => `„${label}“`,
  notNumber: (label) => `„${label}“ muss eine Zahl sein.`,
  notWhole: (label) => `„${label}“ muss eine ganze Zahl sein.`,
  settings: "eine Einstellung",
} satisfies typeof en;
