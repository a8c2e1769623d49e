import type en from "./settings.en";

export default {
  save: "Guardar ajustes",
  saved: "Guardado.",
  quoted: (label) => `«${label}»`,
  notNumber: (label) => `«${label}» debe ser un número.`,
  notWhole: (label) => `«${label}» debe ser un número entero.`,
} satisfies typeof en;
