import { FIVE, pickAll, playRound } from "../support/client";
import { expect, test } from "../support/test";

test("a device is its token, and an old connection never blocks a new one", async ({ server }) => {
  const { room } = await server.room();
  const first = await server.join(room, "Ada");
  const second = await server.connect({ token: first.token });
  expect(second.session).toEqual(first.session);
  expect(await second.ok("room:join", { room: ` ${room.toLowerCase()} ` })).toEqual({
    ok: true,
    seatId: first.seatId,
    name: "Ada",
  });
  expect(server.filesHold(first.token)).toBe(false);

  for (const token of ["short", 7, { a: 1 }]) {
    const stranger = await server.connect({ token });
    expect(stranger.token).toMatch(/^[0-9a-f]{64}$/);
    expect(await stranger.code("room:join", { room })).toBe("invalid");
  }
});

test("names are kept as typed", async ({ server }) => {
  const { room, host } = await server.room();
  const names = ["O'Neil", "Zoë", "李", "Al", "007", "<b>x</b>", '"; DROP TABLE names; --'];
  await server.joinAll(room, names);
  const blank = await (await server.connect()).send("room:join", { room, name: "     " });
  expect(blank).toEqual({
    ok: false,
    code: "invalid",
    message: "The name is blank. Type at least one visible character.",
    sentence: "The {what} is blank. Type at least one visible character.",
    values: { what: { sentence: "name" } },
  });
  expect((await host.view()).live.newest.map(([, name]) => name).reverse()).toEqual(names);
});

test("a rude name wins behind a stand-in, and its new name shows everywhere", async ({ server }) => {
  const lesson = await server.room();
  const { room, host, gameId } = lesson;
  const players = await server.joinAll(room, ["Shithead", ...FIVE]);
  await host.ok("game:start", { gameId });
  await players[1].view();
  await playRound(lesson, players, [1, 2, 3, 4, 5]);
  expect((await players[1].next("round:reveal")).winnerName).toBe("Player 1");
  expect(JSON.stringify([players[1].heard, await players[1].view()])).not.toContain("Shithead");
  expect((await host.ok("seat:list")).seats[0]).toMatchObject({ name: "Shithead", held: true });

  await host.ok("seat:rename", { seatId: players[0].seatId, name: "Sam" });
  const { board, leaderboard, history } = (await players[1].view()).game;
  expect([
    board.pickers[0][0],
    board.summary.winnerName,
    leaderboard.simple[0].name,
    history.recent[0].winnerName,
  ]).toEqual(["Sam", "Sam", "Sam", "Sam"]);
});

test("staff get in by passphrase once, then by device, until revoked", async ({ server }) => {
  const { room, host, passphrase, scorerPassphrase, gameId } = await server.room();
  expect([passphrase, scorerPassphrase].map((text) => server.filesHold(text))).toEqual([false, false]);
  const [second, scorer] = [await server.connect(), await server.connect()];
  expect([
    await second.code("room:host", { room }),
    await second.code("room:host", { room, passphrase: "teacher" }),
  ]).toEqual(["forbidden", "forbidden"]);
  expect((await second.ok("room:host", { room, passphrase })).role).toBe("host");
  expect((await scorer.ok("room:host", { room, passphrase: scorerPassphrase })).role).toBe("scorer");

  const again = await server.connect({ token: second.token });
  expect((await again.ok("room:host", { room })).role).toBe("host");
  await host.ok("device:revoke", { deviceId: (await again.view()).me.deviceId });
  for (const revoked of [second, again]) {
    expect(await revoked.next("room:left")).toEqual({ reason: "signed_out" });
    expect([await revoked.code("game:start", { gameId }), await revoked.code("room:host", { room })]).toEqual([
      "forbidden",
      "forbidden",
    ]);
  }

  await host.ok("room:passphrase", { passphrase: "a new one" });
  expect([
    await second.code("room:host", { room, passphrase }),
    await second.code("room:host", { room, passphrase: "a new one" }),
  ]).toEqual(["forbidden", "ok"]);
  expect(server.output).not.toContain(passphrase);
});

test("only a host connection can give a host's commands", async ({ server }) => {
  const { room, host, gameId, scorerPassphrase } = await server.room();
  const [outsider, watcher, scorer] = [await server.connect(), await server.connect(), await server.connect()];
  await watcher.ok("room:watch", { room });
  await scorer.ok("room:host", { room, passphrase: scorerPassphrase });
  const hostAsPlayer = await server.join(room, "Teacher", { token: host.token });
  const data = { gameId, seatId: hostAsPlayer.seatId, name: "X", from: room, locked: true, type: "lowest-unique" };
  const commands = [
    ...["rename", "lock", "screen", "address", "clear", "delete", "passphrase", "copy"].map((name) => `room:${name}`),
    ...["list", "rename", "approve", "kick", "readmit", "merge", "place"].map((name) => `seat:${name}`),
    ...["add", "configure", "start", "pause", "resume", "next", "reset", "finish", "move", "remove"].map(
      (name) => `game:${name}`,
    ),
    ...["add", "edit", "remove", "restore", "deal"].map((name) => `team:${name}`),
    "board:freeze",
    "board:podium",
    "device:revoke",
  ];
  const before = await host.view();
  for (const client of [outsider, watcher, scorer, hostAsPlayer]) {
    for (const name of commands) expect(await client.code(name, data), name).toBe("forbidden");
  }
  const scoring =
    "score:set score:list team:codes team:reset team:kick round:start round:discard round:restore round:log bonus:add bonus:remove bonus:restore bonus:list log:list log:undo room:signout";
  for (const client of [outsider, watcher, hostAsPlayer]) {
    for (const name of scoring.split(" ")) expect(await client.code(name, data), name).toBe("forbidden");
  }
  for (const client of [outsider, watcher, scorer, host])
    expect(await client.code("pick", { round: 1, number: 1 })).toBe("forbidden");
  expect(await host.view()).toEqual(before);
});

test("a connection is in one room at a time, and a refusal leaves it where it was", async ({ server }) => {
  const [one, two] = [await server.room(), await server.room()];
  const player = await server.join(one.room, "Ada");
  expect(await player.code("room:host", { room: two.room })).toBe("forbidden");
  expect((await player.view()).room.code).toBe(one.room);
  await player.ok("room:join", { room: two.room, name: "Ada" });
  await one.host.ok("game:start", { gameId: one.gameId });
  expect((await player.view()).room.code).toBe(two.room);
  expect([player.heard.filter(([name]) => name === "round:open"), (await one.host.view()).live.present]).toEqual([
    [],
    0,
  ]);
});

test("other machines need the admin passphrase to create a room, and it opens any", async ({ unstarted }) => {
  const adminPassphrase = "a long admin phrase";
  const server = await unstarted.start([], { PARLOUR_ADMIN_PASSPHRASE: adminPassphrase });
  const { room } = await server.room();
  for (const headers of [{ Host: "classroom.test" }, { "X-Forwarded-For": "192.0.2.1" }]) {
    const remote = await server.connect({ headers });
    const create = (passphrase) => remote.code("room:create", { title: "T", adminPassphrase: passphrase });
    expect([await create(undefined), await create("wrong"), await create(adminPassphrase)]).toEqual([
      "forbidden",
      "forbidden",
      "ok",
    ]);
    expect((await remote.ok("room:host", { room, passphrase: adminPassphrase })).role).toBe("host");
  }
  await server.stop();
  await server.start(["--open-rooms"], {});
  expect(
    await (await server.connect({ headers: { Host: "classroom.test" } })).code("room:create", { title: "T" }),
  ).toBe("ok");
});

for (const [command, reason] of [
  ["room:clear", "seat_gone"],
  ["room:delete", "deleted"],
]) {
  test(`${command} leaves no name and no pick in the files`, async ({ server }) => {
    const lesson = await server.room({ maxNumber: 9999 }, "Erasable title");
    const { room, host, gameId } = lesson;
    const kept = await server.room();
    await server.join(kept.room, "Kept Elsewhere");
    const players = await server.joinAll(room, ["Zebedee Quill", ...FIVE]);
    await host.ok("game:start", { gameId });
    await playRound(lesson, players, [7351, 2, 3, 4, 5]);
    await pickAll(players, 2, [7351]);
    const traces = () =>
      ["Zebedee Quill", '"number":7351', "Erasable title", "Kept Elsewhere"].map((text) => server.filesHold(text));
    expect(traces()).toEqual([true, true, true, true]);

    await host.ok(command);
    expect(traces()).toEqual([false, false, command === "room:clear", true]);
    expect(await players[0].next("room:left")).toEqual({ reason });

    await server.stop();
    await server.start();
    const back = await server.connect({ token: host.token });
    if (command === "room:delete") return expect(await back.code("room:host", { room })).toBe("not_found");
    await back.ok("room:host", { room });
    const { game, staff, host: panel } = await back.view();
    expect([panel.seats, staff.games[0].status, game.history.rounds, game.round.rules.maxNumber]).toEqual([
      0,
      "coming",
      0,
      9999,
    ]);
  });
}
