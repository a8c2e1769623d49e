import type en from "./link.en";

export default {
  noAnswer: "Der Server antwortet nicht. Prüfe das WLAN und versuch es noch einmal.",
} satisfies typeof en;
