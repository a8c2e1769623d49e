import type en from "./tabs.en";

export default { play: "Jugar", times: "Tiempos" } satisfies typeof en;
