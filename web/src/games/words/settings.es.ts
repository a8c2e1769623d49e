import type en from "./settings.en";

export default {
  quoted: (label) => `«${label}»`,
  notNumber: (label) => `«${label}» debe ser un número.`,
  notWhole: (label) => `«${label}» debe ser un número entero.`,
  settings: "un ajuste",
} satisfies typeof en;
