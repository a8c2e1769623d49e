import { FIVE, playRound } from "../support/client";
import { evening } from "../support/evening";
import { expect, test } from "../support/test";

const QUICK = { guessingDurationSeconds: 1, revealDurationSeconds: 1 };

test("practice players play every game, and leave nothing behind", async ({ server }) => {
  const night = await evening(server, ["Owls", "Foxes", "Hares"]);
  const { host, room, add, standings } = night;
  const games = [
    await add("points", "Quiz"),
    await add("lowest-unique", "Numbers", QUICK),
    await add("duel", "Duel", { rounds: 1, digits: 3, timeBankSeconds: 3 }),
  ];
  const before = await standings();
  await host.ok("rehearsal:start", { players: 6 });
  expect(await host.code("rehearsal:start")).toBe("conflict");
  const roster = (await host.ok("seat:list")).seats;
  expect(roster.every(({ name, practice, teamId }) => name.startsWith("Bot ") && practice && teamId)).toBe(true);

  const scores = async (gameId) => (await server.csv(host, `${room}/games/${gameId}/scores.csv`)).length;
  for (const gameId of games) {
    await host.ok("game:start", { gameId });
    await expect.poll(() => scores(gameId)).toBe(3);
  }
  const { gameId, codes } = await night.reaction();
  const teacher = await night.phone(codes[0]);
  await host.ok("round:start", { gameId });
  await teacher.ok("team:press", { round: (await teacher.next("game:go")).round });
  const { results } = await host.next("game:results");
  expect(results.filter(({ timedOut }) => !timedOut)).toHaveLength(3);
  await host.ok("bonus:add", { teamId: night.teams[0], points: 1, reason: "Trying it" });
  await host.ok("game:configure", { gameId: games[1], settings: { maxNumber: 20 } });

  await host.ok("rehearsal:end");
  for (const _ of ["live", "replayed"]) {
    const again = await server.connect({ token: host.token });
    await again.ok("room:host", { room });
    const { staff } = await again.view();
    expect(staff.games.map(({ status }) => status)).toEqual(Array(4).fill("coming"));
    expect(staff.games[1].settings.maxNumber).toBe(20);
    expect(await standings()).toEqual(before);
    expect((await again.ok("team:codes", { gameId })).codes).toMatchObject(codes);
    expect(await (await server.get(host, `${room}/export.json`)).text()).not.toMatch(
      /Bot |round_id|match_id|Trying it/,
    );
    await server.stop();
    await server.start();
  }
});

test("a rehearsal leaves last week's lesson as it was, in the room and in its sheet", async ({
  unstarted: server,
  google,
}) => {
  const room = await server.room();
  const { host, gameId } = room;
  const players = await server.joinAll(room.room, FIVE);
  await host.ok("sheets:connect", { gameId, ...google.link });
  await host.ok("game:start", { gameId });
  await playRound(room, players, [1, 2, 2, 3, 3]);
  await players[1].ok("pick", { round: 2, number: 7 });
  await host.ok("sheets:export", { gameId });

  await host.ok("rehearsal:start", { players: 3 });
  await playRound(room, players, [9, 1, 8, 8, 8]);
  await host.ok("seat:kick", { seatId: players[4].seatId });
  expect(await host.code("sheets:export", { gameId })).toBe("wrong_phase");
  await host.ok("rehearsal:end");

  const { game, me, room: shared } = await players[1].view();
  expect([shared.game.status, game.round.number, me.game.pick.number]).toEqual(["paused", 2, 7]);
  expect(game.leaderboard.strategy.map(({ name, score }) => `${name} ${score}`).join()).toBe("Ada 10,Bo 0,Cy 0,Dee 0");
  await host.ok("sheets:export", { gameId });
  expect([google.rows("Rounds").length, google.rows("Players").length]).toEqual([1, 4]);

  // The real lesson starts with the bots still in, and its results are kept.
  await host.ok("rehearsal:start", { players: 3 });
  await host.ok("game:configure", { gameId, settings: { minPlayersForValidRound: 1 } });
  await host.ok("game:resume", { gameId });
  await host.ok("game:next", { gameId });
  if ((await host.view()).game.round.phase === "reveal") await host.ok("game:next", { gameId });
  await playRound(room, players, [9]);
  await host.ok("rehearsal:end", { keepResults: true });
  await host.ok("sheets:export", { gameId });
  expect(google.rows("Rounds").at(-1).round_id).toBe(3);
  expect(JSON.stringify((await host.view()).game.leaderboard)).not.toContain("Bot");
});

test("keeping a rehearsal keeps no score that a bot made up, and its bots stay marked", async ({ server }) => {
  const { host, room, add, score, standings } = await evening(server, ["Owls", "Foxes"]);
  const gameId = await add("points", "Quiz");
  await host.ok("rehearsal:start", { players: 1 });
  await host.ok("game:start", { gameId });
  await expect.poll(async () => (await server.csv(host, `${room}/games/${gameId}/scores.csv`)).length).toBe(2);
  await score(gameId, [5]);
  await host.ok("rehearsal:end", { keepResults: true });
  expect(await standings()).toEqual(["1 Owls 5", "2 Foxes 0"]);
  expect(await server.csv(host, `${room}/roster.csv`)).toMatchObject([{ removed: "true", practice: "true" }]);
});

test("the demo opens a room that is already playing", async ({ unstarted }) => {
  const server = await unstarted.start(["demo"]);
  await expect.poll(() => server.output).toContain("Passphrase:");
  const [, room, passphrase] = /\/r\/(\w+)\/host\s+Passphrase: +(\S+)/.exec(server.output);
  const host = await server.connect();
  await host.ok("room:host", { room, passphrase });
  await expect.poll(async () => (await host.view()).live.game.picked).toBeGreaterThan(0);
});
