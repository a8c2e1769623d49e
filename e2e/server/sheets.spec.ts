import { FIVE, playRound } from "../support/client";
import { Google, SECRET, SHEET_ID } from "../support/google";
import { expect, test } from "../support/test";

const WIN_WITH_1 = [1, 2, 2, 3, 3];

async function lesson(server, google, names = FIVE) {
  const room = await server.room();
  const players = await server.joinAll(room.room, names);
  await room.host.ok("sheets:connect", { gameId: room.gameId, ...google.link });
  await room.host.ok("game:start", { gameId: room.gameId });
  return { ...room, players };
}

test("each round reaches the sheet, as text, and a rename follows it", async ({ unstarted: server, google }) => {
  const room = await lesson(server, google, ["=1+1", "007", "+44", "'Bo", "李"]);
  await playRound(room, room.players, WIN_WITH_1);
  await playRound(room, room.players, [1, 1, 2, 2, 2]);
  await room.players[0].ok("pick", { round: 3, number: 41 });
  await expect.poll(() => google.column("Rounds", "round_id")).toEqual([1, 2]);
  expect(google.rows("Rounds")).toMatchObject([
    {
      total_guesses: 5,
      unique_count: 1,
      winning_number: 1,
      winner_name: "=1+1",
      simple_points: 1,
      strategy_points: 10,
    },
    { winning_number: "", winner_name: "", simple_points: 0 },
  ]);
  expect(google.column("Players", "player_name")).toEqual(["=1+1", "007", "+44", "'Bo", "李"]);
  expect(google.rows("Players")[0]).toMatchObject({ total_wins: 1, strategy_score: 10, rounds_played: 2 });
  expect(google.rows("Config")).toContainEqual({ key: "maxNumber", value: 50 });

  await room.host.ok("seat:rename", { seatId: room.players[0].seatId, name: "Ada" });
  await expect.poll(() => JSON.stringify([google.rows("Rounds"), google.rows("Players")])).not.toContain("=1+1");
  expect(JSON.parse(google.rows("Rounds")[1].all_guesses_json)[0]).toMatchObject({ name: "Ada", number: 1 });

  google.tabs.delete("Rounds");
  await room.host.ok("sheets:export", { gameId: room.gameId });
  expect(google.column("Rounds", "winner_name")).toEqual(["Ada", ""]);
  expect([server.filesHold(SECRET), `${google.requests}${server.output}`.includes("horse")]).toEqual([false, false]);
  expect(await room.players[0].code("sheets:export", { gameId: room.gameId })).toBe("forbidden");
});

test("after an outage, a lost answer and a restart, the sheet has each round once", async ({
  unstarted: server,
  google,
}) => {
  google.fault = "stall";
  const room = await lesson(server, google);
  const { gameId } = room;
  const stuck = room.host.send("sheets:export", { gameId }).catch(() => {});
  for (let round = 0; round < 12; round++) await playRound(room, room.players, WIN_WITH_1);
  expect(await room.host.ok("sheets:status", { gameId })).toMatchObject({ waiting: 12, upToDate: false });
  await server.stop();
  await stuck;

  google.fault = "answer";
  await server.start();
  const host = await server.connect({ token: room.host.token });
  await host.ok("room:host", { room: room.room });
  for (const fault of ["answer", "page", "login"]) {
    google.fault = fault;
    expect(await host.code("sheets:export", { gameId })).toBe("unavailable");
  }
  const problem = expect.stringContaining("probably to log in");
  expect(await host.ok("sheets:status", { gameId })).toMatchObject({ problem, problemSentence: { sentence: problem } });
  expect(google.requests).not.toContain("/login");

  await server.stop();
  google.fault = undefined;
  const answered = google.answers.length;
  await server.start();
  await expect.poll(() => google.answers.length).toBeGreaterThan(answered);
  expect(google.column("Rounds", "round_id")).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  expect(google.rows("Players")[0]).toMatchObject({ total_wins: 12, strategy_score: 120 });
});

test("it catches up by itself when Google comes back", async ({ unstarted: server, google }) => {
  google.fault = "page";
  const room = await lesson(server, google);
  await playRound(room, room.players, WIN_WITH_1);
  const status = () => room.host.ok("sheets:status", { gameId: room.gameId });
  await expect.poll(async () => (await status()).problem).not.toBeNull();
  google.fault = undefined;
  await expect.poll(status, { timeout: 30_000 }).toMatchObject({ upToDate: true, problem: null });
  expect(google.rows("Rounds")).toHaveLength(1);
});

test("a second game gets its own tabs, and a new room restores from the latest", async ({
  unstarted: server,
  google,
}) => {
  for (const numbers of [WIN_WITH_1, [9, 2, 3, 3, 3]]) {
    const room = await lesson(server, google);
    await room.host.ok("game:configure", { gameId: room.gameId, settings: { maxNumber: 20, placementPoints: [9, 4] } });
    await playRound(room, room.players, numbers);
    await room.host.ok("sheets:export", { gameId: room.gameId });
  }
  expect([google.column("Rounds", "winner_name"), google.column("Rounds 2", "winner_name")]).toEqual([["Ada"], ["Bo"]]);

  const room = await server.room();
  const { host, gameId } = room;
  const players = await server.joinAll(room.room, ["Bo", "Kit", "Lu", "Mo", "Nia"]);
  await host.ok("sheets:connect", { gameId, ...google.link });
  google.tabs.get("Players 2").cells[1][4] = "lots";
  expect((await host.send("sheets:restore", { gameId })).message).toContain('strategy_score of "Bo"');
  google.tabs.get("Players 2").cells[1][4] = 9;
  expect(await host.ok("sheets:restore", { gameId })).toMatchObject({ players: 5, lastRound: 1 });
  expect((await host.view()).staff.games[0].settings).toMatchObject({ maxNumber: 20, placementPoints: [9, 4] });

  await host.ok("game:start", { gameId });
  await playRound(room, players, WIN_WITH_1);
  await host.ok("sheets:export", { gameId });
  expect(google.column("Rounds 2", "round_id")).toEqual([1, 2]);
  expect(google.rows("Players 2")[0]).toMatchObject({ player_name: "Bo", total_wins: 2, strategy_score: 19 });
  expect(google.rows("Players 2")).toHaveLength(9);
});

test("reconnecting, clearing, editing the sheet and being taken over lose and double nothing", async ({
  unstarted: server,
  google,
}) => {
  const room = await lesson(server, google);
  const { host, gameId } = room;
  const rounds = (...tabs) => tabs.map((tab) => google.column(tab, "round_id"));
  await playRound(room, room.players, WIN_WITH_1);
  await host.ok("sheets:export", { gameId });
  await host.ok("sheets:disconnect", { gameId });
  await host.ok("sheets:connect", { gameId, ...google.link });
  await host.ok("sheets:export", { gameId });
  expect(rounds("Rounds", "Rounds 2")).toEqual([[1], []]);

  for (const row of google.tabs.get("Rounds").cells) row.splice(1, 0, "note");
  await playRound(room, room.players, WIN_WITH_1);
  expect((await host.send("sheets:export", { gameId })).message).toContain("The first row of Rounds must begin");
  expect(await host.code("sheets:restore", { gameId })).toBe("wrong_phase");
  for (const row of google.tabs.get("Rounds").cells) row.splice(1, 1);
  await host.ok("sheets:export", { gameId });

  // Another room restores from tabs that have lost their key, while this one plays on.
  google.tabs.delete("Config");
  const other = await server.room();
  await other.host.ok("sheets:connect", { gameId: other.gameId, ...google.link });
  await other.host.ok("sheets:restore", { gameId: other.gameId });
  await playRound(room, room.players, WIN_WITH_1);
  await expect
    .poll(() => rounds("Rounds", "Rounds 2").map((ids) => ids.toSorted()))
    .toEqual([
      [1, 2],
      [1, 2, 3],
    ]);

  await host.ok("room:clear");
  await host.ok("game:start", { gameId });
  await playRound(room, await server.joinAll(room.room, FIVE), WIN_WITH_1);
  await expect.poll(() => rounds("Rounds 3")).toEqual([[1]]);
  expect(google.rows("Players 2")[0].total_wins).toBe(3);
});

test("a wrong address, secret or spreadsheet is named, and a school can forbid it all", async ({
  unstarted: server,
  google,
}) => {
  const { host, room, gameId } = await server.room();
  const connect = (changes) => host.code("sheets:connect", { gameId, ...google.link, ...changes });
  expect(await host.code("sheets:export", { gameId })).toBe("wrong_phase");
  expect([await connect({ url: "nonsense" }), await connect({ secret: "" })]).toEqual(["invalid", "invalid"]);
  for (const [changes, words] of [
    [{ secret: "wrong" }, "not its secret"],
    [{ sheetId: "other" }, "No spreadsheet"],
  ]) {
    await connect(changes);
    expect((await host.send("sheets:test", { gameId })).message).toContain(words);
  }
  await connect({ secret: undefined, sheetId: `https://docs.google.com/spreadsheets/d/${SHEET_ID}/edit` });
  await host.ok("sheets:test", { gameId });

  await server.stop();
  await server.start([...server.args, "--no-sheets"]);
  const again = await server.connect({ token: host.token });
  await again.ok("room:host", { room });
  expect(await again.code("sheets:export", { gameId })).toBe("forbidden");
});

test("a corrected address keeps a secret that has never worked, but no other", async ({
  unstarted: server,
  google,
}) => {
  const { host, gameId } = await server.room();
  const connect = (changes) => host.code("sheets:connect", { gameId, ...google.link, secret: "", ...changes });
  await connect({ url: `${google.origin}/wrong`, secret: SECRET });
  expect(await host.code("sheets:test", { gameId })).toBe("unavailable");
  expect([await connect({}), await connect({ keepSecret: true })]).toEqual(["invalid", "ok"]);
  await host.ok("sheets:test", { gameId });
  expect(await connect({ url: `${google.origin}/macros/s/OTHER/exec`, keepSecret: true })).toBe("invalid");
});

test("a sheet follows the room's new games only if it is asked to", async ({ unstarted: server, google }) => {
  const { host, gameId } = await server.room();
  const add = async () => (await host.ok("game:add", { type: "lowest-unique", name: "Next" })).gameId;
  const connected = async (gameId) => (await host.ok("sheets:status", { gameId })).connected;
  await host.ok("sheets:connect", { gameId, ...google.link });
  const second = await add();
  expect(await connected(second)).toBe(false);
  await host.ok("sheets:connect", { gameId, ...google.link, follow: true });
  const third = await add();
  expect([await connected(second), await connected(third)]).toEqual([true, true]);
  await host.ok("sheets:disconnect", { gameId: third });
  expect(await connected(await add())).toBe(false);
});

test("a column of the host's own moves no round, and a cleared row is sent again", async ({
  unstarted: server,
  google,
}) => {
  const room = await lesson(server, google);
  for (const _ of [1, 2]) await playRound(room, room.players, WIN_WITH_1);
  await room.host.ok("sheets:export", { gameId: room.gameId });
  await room.host.ok("game:finish", { gameId: room.gameId });
  const { gameId } = await room.host.ok("game:add", { type: "lowest-unique", name: "Next" });
  await room.host.ok("sheets:connect", { gameId, ...google.link });
  await room.host.ok("sheets:restore", { gameId });
  await room.host.ok("game:start", { gameId });

  const tab = google.tabs.get("Rounds");
  tab.getRange(1, 10, 1000, 1).setValues(Array.from({ length: 1000 }, (_, row) => [row ? `note ${row}` : "mine"]));
  const top = () => google.column("Rounds", "round_id").slice(0, 6);
  for (const _ of [3, 4]) await playRound({ ...room, gameId }, room.players, WIN_WITH_1);
  await expect.poll(top).toEqual([1, 2, 3, 4, "", ""]);
  // One row is the last lesson's, and one is this lesson's.
  for (const row of [1, 3]) tab.cells[row].fill("", 0, 9);
  await playRound({ ...room, gameId }, room.players, WIN_WITH_1);
  await expect.poll(top).toEqual([1, 2, 3, 4, 5, ""]);
  expect([tab.getLastRow(), google.rows("Rounds")[0].mine]).toEqual([1000, "note 1"]);
});

test("a round of the 30th game makes no more calls to Sheets than one of the first", async ({
  unstarted: server,
  google,
}) => {
  async function callsForARound() {
    const room = await lesson(server, google);
    const status = () => room.host.ok("sheets:status", { gameId: room.gameId });
    const sent = () => expect.poll(status, { intervals: [100] }).toMatchObject({ upToDate: true });
    await sent();
    google.calls = 0;
    await playRound(room, room.players, WIN_WITH_1);
    await sent();
    return google.calls;
  }
  const first = await callsForARound();
  for (let game = 2; game < 30; game++) google.post("endRound", { game_key: `key ${game}`, round_id: 1 });
  expect([await callsForARound(), google.column("Rounds 30", "round_id")]).toEqual([first, [1]]);
  expect(first).toBeGreaterThan(10);
});

test("when Google hangs, the status and each command say so within 15 seconds, and it passes", async ({
  unstarted: server,
  google,
}) => {
  const room = await lesson(server, google);
  const { host, gameId } = room;
  await host.ok("sheets:export", { gameId });
  google.fault = "stall";
  await playRound(room, room.players, WIN_WITH_1);
  const began = Date.now();
  const codes = ["sheets:test", "sheets:export", "sheets:list"].map((name) => host.code(name, { gameId }));
  expect(await Promise.all(codes)).toEqual(Array(3).fill("unavailable"));
  google.fault = undefined;
  const status = () => host.ok("sheets:status", { gameId });
  expect(await status()).toMatchObject({ problem: "Google did not answer in time.", trouble: { willPass: true } });
  expect(Date.now() - began).toBeLessThan(15_000);
  await expect.poll(status, { intervals: [100] }).toMatchObject({ upToDate: true, trouble: null });
  expect(google.column("Rounds", "round_id")).toEqual([1]);
});

test("the script's five endpoints work for any program that knows the secret", () => {
  const google = new Google();
  const actions = ["submitGuess", "endRound", "getLeaderboard", "getConfig", "setConfig"];
  expect(actions.map((action) => google.post(action, { secret: "x" }).ok)).toEqual(Array(5).fill(false));
  expect(google.tabs.size).toBe(0);

  for (const [player_id, player_name, number] of [
    ["a", "Alice", 7],
    ["b", "Bob", 3],
    ["a", "Alice", 4],
  ])
    google.post("submitGuess", { round_id: 12, player_id, player_name, number });
  const round = {
    round_id: 12,
    winning_number: 3,
    winner_player_id: "b",
    winner_name: "Bob",
    simple_points: 1,
    strategy_points: 7,
  };
  for (const _ of [1, 2]) expect(google.post("endRound", round)).toEqual({ ok: true, rounds_held: 1 });
  expect(JSON.parse(google.rows("Rounds")[0].all_guesses_json).map(({ number }) => number)).toEqual([3, 4]);
  expect(google.post("getLeaderboard").players).toMatchObject([
    { player_name: "Bob", strategy_score: 7, rounds_played: 1 },
    { player_name: "Alice", strategy_score: 0 },
  ]);
  google.post("setConfig", { config: { maxNumber: 20 } });
  const read = google.run("GET", { action: "getConfig", secret: SECRET, sheetId: SHEET_ID });
  expect(JSON.parse(read)).toEqual({ ok: true, config: { maxNumber: 20 } });

  for (const timestamp of ["2026-01-01T10:00:00.000Z", "2026-01-08T10:00:00.000Z"])
    for (const _ of [1, 2]) google.post("endRound", { round_id: 12, timestamp, all_guesses: [] });
  expect(google.column("Rounds", "round_id")).toEqual([12, 12, 12]);

  const crowd = Array.from({ length: 3000 }, (_, index) => ({ name: `😀${index}`, number: 1 }));
  for (const all_guesses of [crowd, []]) {
    google.post("endRound", { round_id: 13, all_guesses, players: [] });
    const { all_guesses_json, all_guesses_json_2 } = google.rows("Rounds")[3];
    expect(JSON.parse(all_guesses_json + all_guesses_json_2)).toEqual(all_guesses);
  }
});
