import { autoplay, begin } from "../support/duel";
import { expect, test } from "../support/test";

test("31 pupils play five rounds, and the result feeds the scoreboard", async ({ server }) => {
  const { host, room } = await server.room();
  const pupils = await server.joinAll(
    room,
    Array.from({ length: 31 }, (_, index) => `Pupil ${index + 1}`),
  );
  for (const [index, pupil] of pupils.entries()) autoplay(pupil, index === 0 ? 1 : 2 + (index % 3));
  const settings = { breakSeconds: 1, thinkMs: 0, maxGuesses: 4 };
  const { gameId } = await host.ok("game:add", { type: "duel", name: "Duel", settings });
  await host.ok("game:start", { gameId });
  expect((await pupils[0].next("game_start")).settings).toMatchObject({
    hints: "positions",
    equalTurns: true,
    timeBankSeconds: 180,
  });
  await expect.poll(async () => (await host.view()).game.phase, { timeout: 60_000 }).toBe("done");

  const heard = (pupil, event) => pupil.heard.filter(([name]) => name === event).map(([, data]) => data);
  const wins = (pupil) => heard(pupil, "game_over").filter(({ winner_id }) => winner_id === pupil.seatId).length;
  const opponents = pupils.map((pupil) => heard(pupil, "match_found").map((found) => found.opponent_name));
  expect(opponents.map((names) => new Set(names).size)).toEqual(Array(31).fill(5));
  expect(opponents.flat().filter((name) => name === "Computer")).toHaveLength(5);
  const { top } = (await host.view()).game;
  for (const row of top) expect(row.wins).toBe(wins(pupils.find(({ seatId }) => seatId === row.seatId)));
  const { standings } = await (await fetch(`${server.url}/api/rooms/${room}/standings`)).json();
  expect(standings.find(({ teamId }) => teamId === top[0].seatId)).toMatchObject({ rank: 1, total: 5 });
  expect(host.heard.map(([name]) => name)).not.toContain("turn_update");
  expect((await pupils[0].ok("profile:get")).gamesPlayed).toBe(0);
});

test("a tournament survives a restart, and removing it erases its chat", async ({ server }) => {
  const { host, room } = await server.room();
  const pupils = await server.joinAll(room, ["Ada", "Bo"]);
  expect(await host.code("game:add", { type: "match", name: "Duel" })).toBe("invalid");
  const { gameId } = await host.ok("game:add", { type: "duel", name: "Duel", settings: { chat: true } });
  await host.ok("game:start", { gameId });
  const [first, second] = await begin(pupils);
  await first.ok("chat_message", { text: "meet me at Larch Lane" });
  await server.stop();
  await server.start();

  const [back, teacher] = await Promise.all([first, host].map(({ token }) => server.connect({ token })));
  await back.ok("join_private_match", { room_id: first.match });
  await back.ok("submit_guess", { number: second.secret });
  await teacher.ok("room:host", { room });
  await teacher.ok("game:next", { gameId, round: 1, phase: "playing" });
  expect(await back.next("game_over")).toMatchObject({ winner_id: first.seatId, reason: "solved" });
  await teacher.ok("game:finish", { gameId });
  expect((await back.ok("match:review")).replay.guesses).toHaveLength(1);
  expect(server.filesHold("Larch Lane")).toBe(true);
  await teacher.ok("game:remove", { gameId });
  expect(server.filesHold("Larch Lane")).toBe(false);
});

test("a champion who is removed leaves the table and the scoreboard", async ({ server }) => {
  const { host, room } = await server.room();
  const [ada, bo] = await server.joinAll(room, ["Ada", "Bo"]);
  const { gameId } = await host.ok("game:add", { type: "duel", name: "Duel", settings: { format: "knockout" } });
  await host.ok("game:start", { gameId });
  await bo.ok("resign");
  await host.ok("game:finish", { gameId });
  const names = async () => {
    const { standings } = await (await fetch(`${server.url}/api/rooms/${room}/standings`)).json();
    return [(await host.view()).game.top.map(({ name }) => name), standings.map(({ teamName }) => teamName)];
  };
  await host.ok("seat:kick", { seatId: ada.seatId });
  expect(await names()).toEqual([["Bo"], ["Bo"]]);
  await host.ok("seat:readmit", { seatId: ada.seatId });
  expect((await names()).map(([first]) => first)).toEqual(["Ada", "Ada"]);
});
