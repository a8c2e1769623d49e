// Every release's recordings, played to this build. See ../promises/README.md.

import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { offered } from "../promises/flags";
import { differences, readLines, replay } from "../promises/replay";
import { PYTHON } from "../support/server";
import { skewedClock } from "../support/services";
import { expect, test } from "../support/test";

const PROMISES = join(import.meta.dirname, "../promises");
const DAY_SECONDS = 86_400;
const KEEP_EVERYTHING = ["rooms", "unused", "chat"].flatMap((kind) => [`--keep-${kind}-days`, "100000"]);

function throwSnapshotsAway(database) {
  const script = `import sqlite3, sys
with sqlite3.connect(sys.argv[1]) as db: print(db.execute("DELETE FROM snapshots").rowcount)`;
  return Number(execFileSync(PYTHON, ["-c", script, database]));
}

const releases = readdirSync(PROMISES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== "record")
  .map(({ name }) => name);

test("the first release's recordings are here", () => expect(releases).toContain("format-1"));

for (const release of releases) {
  const file = (name) => join(PROMISES, release, name);

  test(`${release}: every flag and variable is still offered`, () => {
    // A flag that had no variable may gain one.
    const now = offered().flatMap((line) => [line, line.replace(/ PARLOUR_\w+$/, "")]);
    const promised = readFileSync(file("flags.txt"), "utf8").trim().split("\n");
    expect(promised.filter((line) => !now.includes(line))).toEqual([]);
  });

  test(`${release}: the conversation goes as it was recorded`, async ({ unstarted: server, google }) => {
    await server.stop();
    await server.start([...server.args, "--no-rate-limits"]);
    await replay(server, readLines(file("conversation.jsonl")), { google: google.origin });
  });

  for (const [when, days, flags, snapshots] of [
    ["a day later", 1, [], true],
    ["from its journal alone", 1, [], false],
    ["ten years later", 3653, KEEP_EVERYTHING, true],
  ]) {
    test(`${release}: the data folder opens ${when}, and its games play to their ends`, async ({ unstarted }) => {
      cpSync(file("data"), unstarted.data, { recursive: true });
      if (!snapshots) expect(throwSnapshotsAway(join(unstarted.data, "parlour.db"))).toBeGreaterThan(0);
      const lines = readLines(file("data.jsonl"));
      // The server's clock is set from the recording, so today's date plays no part.
      const clock = skewedClock(Math.round((lines[0].stoppedAt - Date.now()) / 1000) + days * DAY_SECONDS);
      const server = await unstarted.start(["--no-rate-limits", ...flags], clock);
      const { serverTime } = await (await server.connect()).ok("clock:sync");
      expect(Math.round((serverTime - lines[0].stoppedAt) / 1000 / DAY_SECONDS)).toBe(days);
      await replay(server, lines);
    });
  }
}

test("a replay allows an added field, and none that is missing or changed", () => {
  const pattern = { id: "<game1>", url: "<site>/r/<room1>", rows: [{ id: "<game1>", at: "<time>", n: 1, gone: null }] };
  const row = { id: "g7", at: 1.8e12, n: 1, gone: null };
  const faults = (change, rowChange = {}) => {
    const value = { id: "g7", url: "http://a.test/r/BCDGHJ", rows: [{ ...row, ...rowChange }], ...change };
    return differences(pattern, value, new Map([["site", "http://a.test"]])).length;
  };
  expect(faults({ added: 1 }, { added: 2 })).toBe(0);
  for (const change of [
    { id: undefined },
    { id: 7 },
    { url: "http://b.test/r/BCDGHJ" },
    { rows: [] },
    { rows: [row, row] },
  ]) {
    expect(faults(change), JSON.stringify(change)).toBeGreaterThan(0);
  }
  for (const change of [{ id: "g8" }, { at: 1.8e9 }, { n: 2 }, { n: "1" }, { gone: undefined }]) {
    expect(faults({}, change), JSON.stringify(change)).toBe(1);
  }
});
