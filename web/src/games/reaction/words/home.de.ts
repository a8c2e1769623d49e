import type en from "./home.en";

export default { inGamesNight: "Reaktionsspiel" } satisfies typeof en;
