import { setTimeout as sleep } from "node:timers/promises";
import { FIVE, playRound } from "../support/client";
import { begin, player, strangers } from "../support/duel";
import { evening, react } from "../support/evening";
import { Google } from "../support/google";
import { skewedClock } from "../support/services";
import { expect, test } from "../support/test";

test("any node serves any room, and a broadcast crosses once", async ({ cluster }) => {
  const [owner, other] = await cluster.start();
  const { room, gameId, host, passphrase } = await owner.room({ minPlayersForValidRound: 1 });
  const near = await owner.join(room, "Near");
  const far = await other.joinAll(room, FIVE);
  const farHost = await other.connect({ transports: ["polling"] });
  await farHost.ok("room:host", { room, passphrase });
  await farHost.ok("game:start", { gameId });
  await far[0].view();
  await playRound({ host, gameId }, [near, ...far], [2, 1, 2, 3, 3, 3]);
  for (const phone of [near, ...far]) expect(await phone.next("round:reveal")).toMatchObject({ winnerName: "Ada" });
  expect(await far[0].next("view:update")).toHaveProperty("me");
  expect([await owner.metric("rooms_loaded"), await other.metric("rooms_loaded")]).toEqual([1, 0]);
  expect(await other.csv(host, `${room}/games/${gameId}/rounds.csv`)).toMatchObject([{ winner_name: "Ada" }]);
  expect((await (await fetch(`${other.url}/api/rooms/${room}/standings`)).json()).standings).toHaveLength(6);

  const bytesToVoidARound = async () => {
    const before = await owner.metric("relayed_bytes_total");
    await host.ok("game:next", { gameId });
    await far[1].next("round:void");
    return (await owner.metric("relayed_bytes_total")) - before;
  };
  const forFive = await bytesToVoidARound();
  await Promise.all(Array.from({ length: 40 }, (_, index) => other.join(room, `P${index}`)));
  expect(await bytesToVoidARound()).toBeLessThan(forFive * 2);

  await host.ok("seat:kick", { seatId: far[4].seatId });
  expect(await far[4].next("room:left")).toEqual({ reason: "kicked" });
  await farHost.ok("room:delete");
  expect([await near.next("room:left"), await far[0].next("room:left")]).toEqual(Array(2).fill({ reason: "deleted" }));
  expect(await far[0].code("room:join", { room })).toBe("not_found");
});

test("the queue, challenges, profiles and the limit on guessing span the nodes", async ({ cluster }) => {
  const [one, two] = await cluster.start(["--guesses-per-minute", "4"]);
  const [ada, bo] = [await player(one, "Ada"), await player(two, "Bo")];
  const ghost = await player(one, "Ghost");
  await ghost.ok("join_queue", { digits: 4 });
  await (await two.connect({ token: ghost.token })).ok("leave_queue");
  await ghost.next("queue_left");
  const [first, second] = await strangers([ada, bo]);
  await first.ok("submit_guess", { number: second.secret });
  expect(await second.next("game_over")).toMatchObject({ winner_id: first.session.playerId });
  for (const node of [one, two]) {
    const again = await node.connect({ token: first.token });
    expect(await again.ok("profile:get")).toMatchObject({ wins: 1 });
    expect(JSON.stringify(await again.ok("profile:matches"))).toContain(first === ada ? "Bo" : "Ada");
  }

  const [cy, dee] = [await player(one, "Cy"), await player(two, "Dee")];
  await cy.ok("challenge_friend", { public_id: dee.session.publicId });
  await dee.ok("join_private_match", { room_id: (await dee.next("challenge")).room_id });
  await begin([cy, dee]);
  await dee.ok("profile:delete");
  expect(await cy.next("game_over")).toMatchObject({ winner_id: cy.session.playerId });

  for (let guess = 0; guess < 4; guess++) expect(await ada.code("room:join", { room: "ZZZZZZ" })).toBe("not_found");
  // It would take the second node four guesses of its own to run out.
  await sleep(300);
  expect(await bo.code("room:join", { room: "ZZZZZZ" })).toBe("rate_limited");
});

test("with the nodes' clocks minutes apart, team codes work and the faster finger wins", async ({ cluster }) => {
  const [owner, other] = await cluster.start([], [skewedClock(-90), skewedClock(200)]);
  expect(other.output).not.toContain(new Date().toISOString().slice(0, 16));
  const { host, reaction, phone } = await evening(owner, ["Near", "Far", "Silent"]);
  const { gameId, codes } = await reaction({ maxLagMs: 5000, countdownMs: 300 });
  const [near, far, silent] = [await phone(codes[0]), await other.connect(), await phone(codes[2], { url: other.url })];
  await far.ok("team:join", { code: codes[1].code });
  expect(await (await owner.connect()).code("team:join", { code: codes[1].code })).toBe("conflict");
  for (const client of [near, far]) {
    const before = Date.now();
    const { serverTime } = await client.ok("clock:sync");
    expect([serverTime > before - 1000, serverTime < Date.now() + 1000]).toEqual([true, true]);
  }

  const pressing = [react(near, 325, () => 320), react(far, 255, () => 250), react(silent, 900, () => undefined)];
  await host.ok("round:start", { gameId });
  await Promise.all(pressing);
  expect((await far.next("game:results")).results).toMatchObject([
    { teamName: "Far", reactionTimeMs: 250 },
    { teamName: "Near", reactionTimeMs: 320 },
    { teamName: "Silent", timedOut: false, falseStart: false },
  ]);
});

test("a sheet gets each round once, and another node empties a dead one's outbox", async ({ cluster }) => {
  const google = await new Google().start();
  try {
    const [owner, other] = await cluster.start(["--sheets-origin", google.origin]);
    const room = await owner.room();
    const host = await other.connect({ token: room.host.token });
    await host.ok("room:host", { room: room.room });
    await host.ok("sheets:connect", { gameId: room.gameId, ...google.link });
    const players = await other.joinAll(room.room, FIVE);
    await host.ok("game:start", { gameId: room.gameId });
    await playRound(room, players, [1, 2, 2, 3, 3]);
    await Promise.all([host, room.host].map((client) => client.ok("sheets:export", { gameId: room.gameId })));
    expect(google.rows("Rounds")).toMatchObject([{ winner_name: "Ada" }]);

    google.fault = "page";
    await playRound(room, players, [2, 1, 2, 3, 3]);
    await owner.stop();
    google.fault = undefined;
    await expect
      .poll(() => google.rows("Rounds").map((row) => row.winner_name), { timeout: 40_000 })
      .toEqual(["Ada", "Bo"]);
  } finally {
    google.dispose();
  }
});
