import type en from "./home.en";

export default {
  name: "Kleinste einmalige Zahl",
  pitch: "Alle zugleich: Wähle klein, aber bleib allein.",
} satisfies typeof en;
