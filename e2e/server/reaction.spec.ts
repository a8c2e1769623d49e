import { evening, react } from "../support/evening";
import { expect, test } from "../support/test";

/** So that a busy machine cannot turn an honest press into an overruled one. */
const PATIENT = { maxLagMs: 5000 };

for (const transport of ["websocket", "polling"]) {
  test(`a round from code to scoreboard, over ${transport}`, async ({ server }) => {
    const { room, host, teams, reaction, phone, standings } = await evening(server, ["Owls", "Ants", "Bees", "Cats"]);
    const { gameId, codes } = await reaction({
      countdownMs: 300,
      holdMinMs: 200,
      holdMaxMs: 400,
      maxTimeMs: 2000,
      maxLagMs: 1000,
    });
    expect(codes[0]).toMatchObject({
      teamId: teams[0],
      teamName: "Owls",
      code: expect.stringMatching(/^\d{5}$/),
      status: "available",
    });
    const watcher = await server.connect();
    await watcher.ok("room:watch", { room });
    const [owls, ants, bees] = await Promise.all(
      codes.slice(0, 3).map((code) => phone(code, { transports: [transport] })),
    );
    expect(await owls.next("team:validated")).toMatchObject({ teamName: "Owls", gameId });
    expect(await host.next("team:connected")).toMatchObject({
      teamId: expect.any(String),
      teamName: expect.any(String),
    });
    await expect
      .poll(async () => (await host.view()).staff.game.entrants.map(({ latency }) => latency !== null))
      .toEqual([true, true, true, false]);
    expect(await host.send("round:start", { gameId })).toMatchObject({
      code: "wrong_phase",
      message: expect.stringContaining("Cats"),
    });

    const pressing = [owls, ants].map((team) => react(team, 260, () => 250));
    await host.ok("round:start", { gameId, force: true });
    const countdown = await watcher.next("game:countdown");
    expect(countdown).toMatchObject({ round: 1, startsAt: countdown.serverTime + 300, maxTime: 2000 });
    await bees.ok("team:press", { round: 1, reactionMs: 0 });
    await Promise.all(pressing);
    expect((await owls.next("game:go")).goTime - countdown.startsAt).toBeGreaterThanOrEqual(200);
    expect(await owls.next("press:confirmed")).toMatchObject({ reactionTimeMs: 250, displayTime: "0.3", score: 88 });
    expect([await owls.code("team:press", { round: 1 }), await owls.code("team:press", { round: 2 })]).toEqual([
      "conflict",
      "wrong_phase",
    ]);
    expect(await host.next("team:pressed")).toMatchObject({ teamId: teams[2], falseStart: true });

    await owls.next("game:timeout");
    const row = (index, teamName, rank, reactionTimeMs, displayTime, score, timedOut, falseStart) => ({
      teamId: teams[index],
      teamName,
      rank,
      reactionTimeMs,
      displayTime,
      score,
      timedOut,
      falseStart,
    });
    expect((await watcher.next("game:results")).results).toEqual([
      row(0, "Owls", 1, 250, "0.3", 88, false, false),
      row(1, "Ants", 1, 250, "0.3", 88, false, false),
      row(2, "Bees", 3, 2100, "2.1", 0, false, true),
      row(3, "Cats", 3, 2100, "2.1", 0, true, false),
    ]);
    expect(await standings()).toEqual(["1 Ants 5", "1 Owls 5", "3 Bees 0", "3 Cats 0"]);
    expect(watcher.heard.map(([name]) => name)).toEqual(["session", "game:countdown", "game:timeout", "game:results"]);
    expect(JSON.stringify([await watcher.view(), await owls.view()])).not.toMatch(
      new RegExp(`"(${codes.map(({ code }) => code).join("|")})"`),
    );
  });
}

test("250 ms behind 150 ms of delay each way beats 320 ms with none", async ({ server, network }) => {
  network.delay = { toPhone: 150, toServer: 150, jitter: () => 0 };
  const { host, reaction, phone } = await evening(server, ["A", "B"]);
  const { gameId, codes } = await reaction(PATIENT);
  const [a, b] = [await phone(codes[0], { url: network.loopbackUrl }), await phone(codes[1])];
  const pressing = [react(a, 255, () => 250), react(b, 325, () => 320)];
  await host.ok("round:start", { gameId });
  await Promise.all(pressing);
  expect((await host.next("game:results")).results).toMatchObject([
    { teamName: "A", rank: 1, reactionTimeMs: 250 },
    { teamName: "B", rank: 2, reactionTimeMs: 320 },
  ]);
});

test("a press made at 900 ms that claims 150 ms is overruled, and the host sees it", async ({ server }) => {
  const { host, reaction, phone } = await evening(server, ["Cheats"]);
  const { gameId, codes } = await reaction();
  const pressing = react(await phone(codes[0]), 905, () => 150);
  await host.ok("round:start", { gameId });
  await pressing;
  const [press] = (await host.ok("round:log", { gameId })).presses;
  expect(press.evidence).toMatchObject({ claimedMs: 150, overruled: true });
  expect(press.evidence.elapsedMs).toBeGreaterThanOrEqual(900);
  expect(press.reactionTimeMs).toBe(press.evidence.elapsedMs - 500);
});

test("a used code is refused to others, resumes on its own device mid-round, and can be reset", async ({ server }) => {
  const { room, host, teams, reaction, phone } = await evening(server, ["Owls"]);
  const { gameId, codes } = await reaction(PATIENT);
  const status = async () => (await host.ok("team:codes", { gameId })).codes[0].status;
  const first = await phone(codes[0]);
  expect(await status()).toBe("active");
  first.socket.close();
  await expect.poll(status).toBe("used");
  const thief = await server.connect();
  expect(await thief.code("team:join", { room, code: codes[0].code })).toBe("conflict");
  expect((await thief.next("team:rejected")).reason).toContain("another phone");

  await host.ok("round:start", { gameId, force: true });
  const woken = await server.connect({ token: first.token });
  const pressing = react(woken, 210, () => 200);
  await woken.ok("team:join", { code: Number(codes[0].code) });
  await pressing;
  expect((await host.next("game:results")).results[0].reactionTimeMs).toBe(200);

  const { code } = await host.ok("team:reset", { gameId, teamId: teams[0] });
  expect(await woken.next("team:kicked")).toEqual({
    reason: expect.stringContaining("reset"),
    sentence: expect.stringContaining("reset"),
  });
  expect([
    await woken.code("team:join", { room, code: codes[0].code }),
    await thief.code("team:join", { room, code }),
  ]).toEqual(["not_found", "ok"]);
});

test("guessing at codes is limited without locking the other teams out", async ({ unstarted }) => {
  const server = await unstarted.start(["--wrong-codes-per-minute", "4"]);
  const { room, host, reaction, phone } = await evening(server, ["Owls", "Ants", "Bees"]);
  const { codes } = await reaction();
  async function guess(times) {
    const guesser = await server.connect();
    return await Promise.all(Array.from({ length: times }, () => guesser.code("team:join", { room, code: "00000" })));
  }
  expect(await guess(4)).toEqual(["not_found", "not_found", "not_found", "rate_limited"]);
  const owls = await phone(codes[0]);

  // A second device uses up the room's allowance. Cards and phones that are in are not affected.
  expect(await guess(2)).toEqual(["not_found", "rate_limited"]);
  expect(await (await server.connect()).code("team:join", { room, code: codes[1].code })).toBe("rate_limited");
  await phone({ code: new URL(codes[1].url).hash.slice(1) });
  await phone(codes[0], { token: owls.token });
  expect((await host.view()).staff.wrongCodes).toBe(4);
});

test("the room must be named only when several are playing, and then not by a phone that is in", async ({ server }) => {
  const join = async (code, token = undefined) => await (await server.connect({ token })).code("team:join", { code });
  expect(await join("12345")).toBe("not_found");
  const first = await evening(server, ["Owls", "Ants"]);
  const { gameId, codes } = await first.reaction();
  const owls = await server.connect();
  expect((await owls.ok("team:join", { code: codes[0].code })).room).toBe(first.room);
  await (await evening(server, ["Bees"])).reaction();
  expect([await join(codes[1].code), await join(codes[0].code, owls.token)]).toEqual(["invalid", "ok"]);
  await first.host.ok("game:pause", { gameId });
  expect(await join(codes[0].code, owls.token)).toBe("ok");
});

test("a player who takes a team's code keeps their seat", async ({ server }) => {
  const { room, host, add, reaction } = await evening(server, ["Owls"]);
  const { gameId, codes } = await reaction();
  const [captain, member] = await server.joinAll(room, ["Ada", "Bo"]);
  await captain.ok("team:join", { code: codes[0].code });
  await host.ok("round:start", { gameId });
  expect(await member.code("team:press", { round: 1 })).toBe("forbidden");
  await host.ok("game:start", { gameId: await add("lowest-unique", "Numbers") });
  await captain.next("game:cut");
  await captain.ok("pick", { round: 1, number: 1 });
});

test("a round cut by kill -9 keeps its presses unscored, and is run again", async ({ server }) => {
  const night = await evening(server, ["Owls", "Ants"]);
  const { gameId, codes } = await night.reaction(PATIENT);
  const before = [await night.phone(codes[0]), await night.phone(codes[1])];
  const pressing = react(before[0], 210, () => 200);
  await night.host.ok("round:start", { gameId });
  await pressing;
  await server.stop("SIGKILL");
  await server.start();

  const host = await server.connect({ token: night.host.token });
  await host.ok("room:host", { room: night.room });
  expect(await host.ok("round:log", { gameId })).toMatchObject({
    rounds: [[1, "cut"]],
    presses: [{ teamName: "Owls", reactionTimeMs: 200 }],
  });
  expect(await night.standings()).toEqual(["1 Ants 0", "1 Owls 0"]);
  const after = await Promise.all(before.map(({ token }, index) => night.phone(codes[index], { token })));
  const again = [react(after[0], 310, () => 300), react(after[1], 260, () => 250)];
  await host.ok("round:start", { gameId });
  await Promise.all(again);
  expect(await night.standings()).toEqual(["1 Ants 5", "2 Owls 3"]);
});

test("with no teams, 200 players play for themselves, and 201 are too many", async ({ server }) => {
  const { room, host, reaction, standings } = await evening(server, []);
  const { gameId, codes } = await reaction(PATIENT);
  const players = await Promise.all(Array.from({ length: 201 }, (_, index) => server.join(room, `Pupil ${index}`)));
  expect([codes, await host.code("round:start", { gameId })]).toEqual([[], "limit"]);
  await host.ok("seat:kick", { seatId: players.pop().seatId });
  const pressing = players.map((player, index) => react(player, 410 - index, () => 400 - index));
  await host.ok("round:start", { gameId });
  await Promise.all(pressing);
  const { results } = await host.next("game:results");
  expect([results.length, results[0]]).toMatchObject([
    200,
    { teamId: players[199].seatId, teamName: "Pupil 199", reactionTimeMs: 201 },
  ]);
  expect((await standings()).slice(0, 2)).toEqual(["1 Pupil 199 5", "2 Pupil 198 3"]);
});

test("a single player who is back before GO plays, and kicking the last team to press ends a round", async ({
  server,
}) => {
  const solo = await evening(server, []);
  const first = await solo.reaction({ ...PATIENT, countdownMs: 2000 });
  const awake = await server.join(solo.room, "Ada");
  await solo.host.ok("round:start", first);
  const woken = await server.join(solo.room, "Bo");
  await Promise.all([react(awake, 310, () => 300), react(woken, 210, () => 200)]);
  expect(await solo.standings()).toEqual(["1 Bo 5", "2 Ada 3"]);

  const { host, teams, reaction, phone, standings } = await evening(server, ["Owls", "Ants"]);
  const { gameId, codes } = await reaction({ maxTimeMs: 600_000 });
  const pressing = react(await phone(codes[0]), 200);
  await host.ok("round:start", { gameId, force: true });
  await pressing;
  await host.ok("team:kick", { gameId, teamId: teams[1] });
  expect(await standings()).toEqual(["1 Owls 5", "2 Ants 0"]);
});
