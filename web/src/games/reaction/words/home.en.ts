export default { inGamesNight: "a reaction race" };
