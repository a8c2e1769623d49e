import { FIVE, pickAll, playRound } from "../support/client";
import { expect, test } from "../support/test";

for (const transport of ["websocket", "polling"]) {
  test(`rounds run by the clock, over ${transport} alone`, async ({ server }) => {
    const { room, host, gameId } = await server.room({
      guessingDurationSeconds: 3,
      revealDurationSeconds: 1,
      maxNumber: 20,
    });
    const players = await Promise.all(FIVE.map((name) => server.join(room, name, { transports: [transport] })));
    const [first] = players;
    expect(first.heard[0]).toEqual([
      "session",
      {
        token: expect.any(String),
        playerId: expect.any(String),
        publicId: expect.any(String),
        protocol: 1,
        duels: true,
        build: expect.any(String),
      },
    ]);

    await host.ok("game:start", { gameId });
    expect(await first.next("round:open")).toEqual({ gameId, round: 1, endsAt: expect.any(Number), maxNumber: 20 });
    await pickAll(players, 1, [1, 1, 2, 9, 9]);
    const reveal = {
      gameId,
      round: 1,
      winningNumber: 2,
      winnerName: "Cy",
      strategyPoints: 9,
      totalGuesses: 5,
      uniqueCount: 1,
    };
    for (const client of [host, ...players]) expect(await client.next("round:reveal")).toEqual(reveal);

    expect((await first.next("round:open")).round).toBe(2);
    expect(await first.next("round:void")).toEqual({ gameId, round: 2 });
    expect((await first.next("round:open")).round).toBe(3);
  });
}

test("picks sent without waiting take effect in order, even behind the join", async ({ unstarted }) => {
  const server = await unstarted.start(["--no-rate-limits"]);
  const { room, host, gameId } = await server.room();
  await host.ok("game:start", { gameId });
  const player = await server.connect();
  const sent = [player.code("room:join", { room, name: "Ada" })];
  for (let index = 0; index < 100; index++) sent.push(player.code("pick", { round: 1, number: 1 + (index % 43) }));
  expect(new Set(await Promise.all(sent))).toEqual(new Set(["ok"]));
  expect((await player.view()).me.game.pick).toEqual({ round: 1, number: 14 });
});

test("no pick reaches anyone else before the reveal", async ({ server }) => {
  const { room, host, gameId } = await server.room({ maxNumber: 9999, minPlayersForValidRound: 1 });
  const [secretive, other] = await server.joinAll(room, ["Ada", "Bo"]);
  const watcher = await server.connect();
  await watcher.ok("room:watch", { room });
  const others = [host, other, watcher];
  await host.ok("game:start", { gameId });
  await Promise.all(others.map((client) => client.view()));

  await secretive.ok("pick", { round: 1, number: 7351 });
  await expect.poll(() => JSON.stringify(watcher.heard)).toContain('"picked":1,"playing":2');
  const asked = [await host.ok("seat:list"), await other.ok("leaderboard:page", { gameId, by: "simple" })];
  const seen = async () =>
    JSON.stringify([asked, await Promise.all(others.map((client) => client.view())), others.map(({ heard }) => heard)]);
  expect(await seen()).not.toMatch(/\b7351\b/);
  expect(JSON.stringify(other.heard)).not.toContain('"picked"');

  await host.ok("game:next", { gameId });
  expect(await seen()).toMatch(/\b7351\b/);
});

test("whoever joins during round 3's reveal waits, and then plays round 4", async ({ server }) => {
  const lesson = await server.room();
  const { room, host, gameId } = lesson;
  const players = await server.joinAll(room, FIVE);
  await host.ok("game:start", { gameId });
  for (const _ of [1, 2]) await playRound(lesson, players, [1, 2, 3, 4, 5]);
  await pickAll(players, 3, [1, 2, 3, 4, 5]);
  await host.ok("game:next", { gameId, round: 3, phase: "guessing" });
  expect(await host.code("game:next", { gameId, round: 3, phase: "guessing" })).toBe("wrong_phase");

  const late = await server.join(room, "Late");
  expect([await late.code("pick", { round: 3, number: 1 }), await late.code("pick", { round: 4, number: 1 })]).toEqual([
    "wrong_phase",
    "wrong_phase",
  ]);
  await host.ok("game:next", { gameId });
  await late.ok("pick", { round: 4, number: 1 });
  expect(late.heard.map(([name]) => name)).toEqual(["session", "round:open"]);
});

test("a pick stands after its phone has gone", async ({ server }) => {
  const { room, host, gameId } = await server.room();
  const players = await server.joinAll(room, FIVE);
  await host.ok("game:start", { gameId });
  await pickAll(players, 1, [1, 2, 3, 4, 5]);
  players[0].socket.close();
  await expect.poll(async () => (await host.view()).live.present).toBe(4);
  await host.ok("game:next", { gameId });
  expect(await host.next("round:reveal")).toMatchObject({ winnerName: "Ada", totalGuesses: 5 });
});

test("pause, resume and finish", async ({ server }) => {
  const { room, host, gameId } = await server.room();
  const player = await server.join(room, "Ada");
  const codes = async (...names) => await Promise.all(names.map((name) => host.code(`game:${name}`, { gameId })));
  expect(await codes("pause", "resume", "next", "start", "start")).toEqual([
    "wrong_phase",
    "wrong_phase",
    "wrong_phase",
    "ok",
    "conflict",
  ]);
  const { endsAt } = await player.next("round:open");
  await host.ok("game:pause", { gameId });
  expect(await player.code("pick", { round: 1, number: 1 })).toBe("wrong_phase");
  await new Promise((resolve) => setTimeout(resolve, 200));
  await host.ok("game:resume", { gameId });
  expect((await player.next("round:moved")).endsAt).toBeGreaterThanOrEqual(endsAt + 190);
  await player.ok("pick", { round: 1, number: 1 });
  expect(await codes("finish", "finish", "start")).toEqual(["ok", "conflict", "wrong_phase"]);
  expect(await player.code("pick", { round: 1, number: 2 })).toBe("wrong_phase");
});

test("400 join from one address, 40 mistype the code, and all pick as the round closes", async ({ server }) => {
  const { room, host, gameId } = await server.room({
    maxNumber: 500,
    guessingDurationSeconds: 2,
    revealDurationSeconds: 600,
    minPlayersForValidRound: 1,
  });
  const mistyped = `A${room.slice(1)}`;
  const players = await Promise.all(
    Array.from({ length: 400 }, async (_, index) => {
      const player = await server.connect();
      if (index % 10 === 0) expect(await player.code("room:join", { room: mistyped, name: "Oops" })).toBe("not_found");
      await player.ok("room:join", { room, name: `Student ${index}` });
      return player;
    }),
  );
  await host.ok("game:start", { gameId });
  await players[0].ok("pick", { round: 1, number: 500 });
  const { endsAt } = await host.next("round:open");

  // The picks straddle the deadline, so some are refused.
  const numberOf = (index) => (index === 0 ? 500 : 1 + ((index * index) % 211));
  const codes = await Promise.all(
    players.map(async (player, index) => {
      await new Promise((resolve) => setTimeout(resolve, endsAt - Date.now() - 900 + index * 2.5));
      return index === 0 ? "ok" : await player.code("pick", { round: 1, number: numberOf(index) });
    }),
  );
  expect(new Set(codes)).toEqual(new Set(["ok", "wrong_phase"]));
  const counted = codes.flatMap((code, index) => (code === "ok" ? [numberOf(index)] : []));
  const times = (number) => counted.filter((other) => other === number).length;
  const unique = counted.filter((number) => times(number) === 1);
  const outcome = { totalGuesses: counted.length, uniqueCount: unique.length, winningNumber: Math.min(...unique) };

  const views = await Promise.all(players.map((player) => player.view()));
  expect(views.map(({ me }) => me.game.pick?.number)).toEqual(
    codes.map((code, index) => (code === "ok" ? numberOf(index) : undefined)),
  );
  for (const player of players)
    expect(player.heard.find(([name]) => name === "round:reveal")[1]).toMatchObject(outcome);
  const { columns } = views[0].game.board;
  expect(columns.map(([, count]) => count)).toEqual(columns.map(([number]) => times(number)));

  await host.ok("game:next", { gameId });
  const page = await players[0].ok("leaderboard:page", { gameId, by: "strategy", offset: 0 });
  expect([page.total, page.rows[0].wins]).toEqual([counted.length, 1]);

  const rounds = await server.csv(host, `${room}/games/${gameId}/rounds.csv`);
  const totals = rounds.map((row) => [row.total_guesses, row.unique_count, row.winning_number].map(Number));
  expect(totals).toEqual([[outcome.totalGuesses, outcome.uniqueCount, outcome.winningNumber]]);
  const exported = JSON.parse(rounds[0].all_guesses_json).map(({ name, number }) => `${name}: ${number}`);
  const acknowledged = codes.flatMap((code, index) => (code === "ok" ? [`Student ${index}: ${numberOf(index)}`] : []));
  expect(exported.sort()).toEqual(acknowledged.sort());
});

test("a burst of commands gets every ack and every event", async ({ server }) => {
  const { host, gameId } = await server.room();
  await host.ok("game:start", { gameId });
  await host.view();
  await Promise.all(Array.from({ length: 55 }, () => host.ok("game:next", { gameId })));
  expect(host.heard.filter(([name]) => name === "round:open")).toHaveLength(56);
});
