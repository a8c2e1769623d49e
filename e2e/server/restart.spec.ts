import { setTimeout as sleep } from "node:timers/promises";
import { FIVE, playRound } from "../support/client";
import { expect, test } from "../support/test";

const OUTAGE_MS = 3000;
/** A killed server's last heartbeat may be a second old, and a busy machine may delay it further. */
const SLACK_MS = 2000;

async function comeBack(server, room, client, command = "room:join") {
  const back = await server.connect({ token: client.token });
  await back.ok(command, { room });
  return back;
}

test("kill -9 amid a stream of picks loses none that was acknowledged, and no time", async ({ unstarted }) => {
  const server = await unstarted.start(["--no-rate-limits"]);
  const lesson = await server.room({ maxNumber: 10_000 });
  const { room, host, gameId } = lesson;
  const players = await server.joinAll(
    room,
    Array.from({ length: 32 }, (_, index) => `Pupil ${index}`),
  );
  await host.ok("game:start", { gameId });
  await playRound(lesson, players, [1, 2, 3, 4, 5]);
  const before = (await host.view()).game;

  // Each counts upwards, and there are enough picks for the room to have taken a snapshot.
  const acknowledged = players.map(() => 0);
  const picking = players.map(async (player, index) => {
    while (
      acknowledged[index] < 10_000 &&
      (await player.ok("pick", { round: 2, number: acknowledged[index] + 1 }).catch(() => false))
    )
      acknowledged[index]++;
  });
  await expect.poll(() => Math.min(...acknowledged), { intervals: [5] }).toBeGreaterThan(50);
  await server.stop("SIGKILL");
  const killedAt = Date.now();
  await Promise.all(picking);
  await sleep(OUTAGE_MS);
  await server.start();

  const after = (await (await comeBack(server, room, host, "room:host")).view()).game;
  expect([after.leaderboard, after.history, after.board]).toEqual([before.leaderboard, before.history, before.board]);
  expect(after.round.endsAt - before.round.endsAt).toBeGreaterThanOrEqual(OUTAGE_MS);
  expect(after.round.endsAt - before.round.endsAt).toBeLessThan(Date.now() - killedAt + SLACK_MS);
  for (const [index, player] of players.entries()) {
    const { pick } = (await (await comeBack(server, room, player)).view()).me.game;
    // The one pick under way may have been stored without being acknowledged.
    expect([acknowledged[index], acknowledged[index] + 1]).toContain(pick.number);
  }
});

test("a frozen server charges nobody for the time", async ({ server }) => {
  const { host, gameId } = await server.room();
  await host.ok("game:start", { gameId });
  const { endsAt } = await host.next("round:open");
  server.process.kill("SIGSTOP");
  await sleep(OUTAGE_MS);
  server.process.kill("SIGCONT");
  expect((await host.next("round:moved")).endsAt).toBeGreaterThanOrEqual(endsAt + OUTAGE_MS - 50);
});

for (const signal of ["SIGINT", "SIGTERM"]) {
  test(`${signal} stops it cleanly, and clients may reconnect`, async ({ server }) => {
    const { room, host, gameId } = await server.room();
    const [player] = await server.joinAll(room, FIVE);
    await host.ok("game:start", { gameId });
    await player.ok("pick", { round: 1, number: 7 });
    const dropped = new Promise((resolve) => player.socket.once("disconnect", resolve));
    expect(await server.stop(signal)).toBe(0);
    expect(server.output).toContain("Everything is saved");
    expect(await dropped).toBe("transport close");
    await server.start();
    expect((await (await comeBack(server, room, player)).view()).me.game.pick.number).toBe(7);
  });
}

test("a repeated request does nothing more, across a restart too", async ({ server }) => {
  const ask = async (client) => [
    await client.ok("room:create", { title: "Once", requestId: "a" }),
    await client.ok("game:add", { type: "lowest-unique", name: "Once", requestId: "b" }),
  ];
  const host = await server.connect();
  const first = await ask(host);
  await server.stop();
  await server.start();
  const back = await server.connect({ token: host.token });
  expect(await ask(back)).toEqual(first);
  expect((await back.view()).staff.games).toHaveLength(1);

  const stranger = await server.connect();
  await stranger.ok("room:host", { room: first[0].room, passphrase: first[0].passphrase });
  expect((await ask(stranger))[0].room).not.toBe(first[0].room);
});
