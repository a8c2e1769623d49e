import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../support/server";
import { expect, test } from "../support/test";

const ANY_PORT = ["--bind", "127.0.0.1:0"];

test("the banner gives the addresses and a QR code", async ({ server }) => {
  expect(server.output).toContain(`Host a room:     ${server.url}`);
  expect(server.output).toContain(`Phones join at:  ${server.publicUrl}`);
  expect(server.output).toContain("█▀▀▀▀▀█");
  const { room, joinUrl } = await server.room();
  expect(joinUrl).toBe(`${server.publicUrl}/r/${room}`);
});

test("no other user can read its files", async ({ server }) => {
  await server.room();
  const modes = readdirSync(server.data).map((name) => [name, statSync(join(server.data, name)).mode & 0o777]);
  expect(modes).toContainEqual(["parlour.db-wal", 0o600]);
  expect(modes.filter(([, mode]) => mode !== 0o600)).toEqual([]);
});

test("a warning names its source, in the log's format", async ({ unstarted }) => {
  const server = await unstarted.start(["--log-json"], { PARLOUR_ADMIN_PASSPHRASE: "short" });
  expect(server.output).toMatch(/^\{.*"message":"PARLOUR_ADMIN_PASSPHRASE is ignored.*\}$/m);
});

test("what stops it from starting gets one plain line", async ({ server }) => {
  const path = (...parts) => join(server.folder, ...parts);
  const damaged = "This is not a database, though it is long enough to be taken for the start of one.".repeat(9);
  mkdirSync(path("damaged"));
  writeFileSync(path("damaged", "parlour.db"), damaged);
  writeFileSync(path("config.json"), '{\n  "maxNumber": 50,\n  "guessingDuration": "long"\n}');

  for (const [args, message] of [
    [["--bind", `127.0.0.1:${server.port}`, "--data", path("other")], `port ${server.port} is already in use`],
    [[...ANY_PORT, "--data", path("config.json", "data")], "cannot write to the data folder"],
    [[...ANY_PORT, "--data", server.data], "another Parlour is using the data folder"],
    [[...ANY_PORT, "--data", path("damaged")], "not a Parlour database"],
    [[...ANY_PORT, "--data", path("other"), "--config", path("missing.json")], "cannot read"],
    [[...ANY_PORT, "--data", path("other"), "--config", path("config.json")], "line 3: guessingDuration: invalid type"],
    [[...ANY_PORT, "--data", path("other"), "--secret-key", "abc"], "64 hex digits"],
  ]) {
    const { status, stderr } = run(...args);
    expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringContaining(message)]]);
  }
  expect(readFileSync(path("damaged", "parlour.db"), "utf8")).toBe(damaged);
});

test("config.json sets new games' defaults, and its short passphrase is ignored", async ({ unstarted }) => {
  const file = join(unstarted.folder, "config.json");
  const config = {
    maxNumber: 20,
    guessingDuration: 45,
    revealDurationSeconds: 12,
    adminPassphrase: "teacher",
    googleSheetId: "YOUR_SHEET_ID_HERE",
  };
  writeFileSync(file, `\ufeff${JSON.stringify(config, null, 2)}`);
  const server = await unstarted.start([], { PARLOUR_CONFIG: file });
  const { room, host } = await server.room({ maxNumber: 30 });
  expect((await host.view()).game.round.rules).toMatchObject({
    maxNumber: 30,
    guessingDurationSeconds: 45,
    revealDurationSeconds: 12,
    minPlayersForValidRound: 5,
  });
  expect(server.output).toContain("adminPassphrase is ignored");
  expect(await (await server.connect()).code("room:host", { room, passphrase: "teacher" })).toBe("forbidden");
});

test("reset-passphrase recovers a room while the server runs", async ({ server }) => {
  const { room, passphrase } = await server.room();
  const unknown = run("reset-passphrase", "AAAAAA", "--data", server.data);
  expect([unknown.status, unknown.stderr]).toEqual([1, expect.stringContaining(`${room}  Year 9 maths`)]);

  const [fresh] = /\S+(-\S+){4}/.exec(run("reset-passphrase", room.toLowerCase(), "--data", server.data).stdout);
  const teacher = await server.connect();
  expect([
    await teacher.code("room:host", { room, passphrase }),
    await teacher.code("room:host", { room, passphrase: fresh }),
  ]).toEqual(["forbidden", "ok"]);
});
