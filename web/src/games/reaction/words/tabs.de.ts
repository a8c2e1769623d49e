import type en from "./tabs.en";

export default { play: "Spielen", times: "Zeiten" } satisfies typeof en;
