import type en from "./home.en";

export default {
  name: "Torneo de Duelo de cifras",
  pitch: "Por parejas, a descifrar el número secreto del rival.",
} satisfies typeof en;
