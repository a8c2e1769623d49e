// What a round costs a phone that asks as the pages do.

import { expect, test } from "../support/test";

/** The sizes on each side of where a reveal stops holding names, and stops timing every pick. */
for (const players of [30, 120, 400]) {
  test(`a round in a room of ${players} sends a phone under 2.5 kB`, async ({ unstarted }) => {
    const server = await unstarted.start(["--no-rate-limits"]);
    const { room, host, gameId } = await server.room();
    const phones = await Promise.all(
      Array.from({ length: players }, (_, index) => server.join(room, `Amelia Jones ${index}`)),
    );
    const [phone] = phones;
    await phone.ok("room:view", { patches: true, extras: [] });
    await host.ok("game:start", { gameId });
    let bytes = 0;
    // A WebSocket frame's header is four bytes at most, and Engine.IO adds one.
    phone.socket.io.engine.on("data", (text) => (bytes += Buffer.byteLength(text) + 5));
    for (const round of [1, 2, 3]) {
      await phone.ok("clock:sync");
      bytes = 0;
      await Promise.all(
        phones.map((one, index) =>
          one.ok("pick", { round, number: index ? 2 + ((index * round) % 49) : 1, tap: Date.now() }),
        ),
      );
      for (const _ of ["reveal", "open"]) await host.ok("game:next", { gameId });
      await phone.ok("clock:sync");
      console.log(`${players} players, round ${round}: ${bytes} bytes`);
      expect(bytes).toBeLessThanOrEqual(2500);
    }

    phone.heard.length = 0;
    await phone.ok("view:extras", { extras: ["game.leaderboard"] });
    expect(phone.heard).toMatchObject([["view:update", { "game.": { leaderboard: { players } } }]]);
    expect((await phone.send("view:extras", { extras: ["game.secrets"] })).message).toContain("game.secrets");
  });
}
