import type en from "./link.en";

export default {
  noAnswer: "El servidor no responde. Revisa el wifi y vuelve a intentarlo.",
} satisfies typeof en;
