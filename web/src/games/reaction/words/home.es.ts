import type en from "./home.en";

export default { inGamesNight: "reflejos" } satisfies typeof en;
