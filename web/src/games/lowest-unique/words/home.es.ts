import type en from "./home.en";

export default {
  name: "Número único más bajo",
  pitch: "Todos eligen a la vez. Apunta bajo, pero sin coincidir.",
} satisfies typeof en;
