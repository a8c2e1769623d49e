import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { FIVE, playRound } from "../support/client";
import { KEY } from "../support/cluster";
import { friends, returning } from "../support/duel";
import { Network } from "../support/proxy";
import { freePort, run } from "../support/server";
import { expect, test } from "../support/test";

test("a SQLite installation moves into PostgreSQL, where one node goes on with it", async ({ server, cluster }) => {
  const room = await server.room();
  const players = await server.joinAll(room.room, ["Zoë 李", ...FIVE.slice(1)]);
  await room.host.ok("game:start", { gameId: room.gameId });
  await playRound(room, players, [1, 2, 2, 3, 3]);
  await players[0].ok("pick", { round: 2, number: 9 });
  const [first, second] = await friends(server);
  const rounds = () => server.csv(room.host, `${room.room}/games/${room.gameId}/rounds.csv`);
  const before = await rounds();

  const database = ["--database-url", cluster.postgres.url];
  const move = () => run("move-to-postgres", "--data", server.data, ...database);
  expect(move().stderr).toContain("another Parlour is using the data folder");
  await server.stop();
  expect(move()).toMatchObject({ status: 0, stdout: expect.stringMatching(/Copied \d+ rows.*\n.*parlour\.key/) });
  expect(move()).toMatchObject({ status: 1, stderr: expect.stringContaining("already has rooms") });

  await server.start(database);
  expect(await rounds()).toEqual(before);
  await (await server.connect()).ok("room:host", { room: room.room, passphrase: room.passphrase });
  const [mover] = [await returning(server, first), await returning(server, second)];
  expect(await mover.ok("submit_guess", { number: second.secret })).toMatchObject({ feedback: "Correct!" });
  const zoe = await server.join(room.room, undefined, { token: players[0].token });
  expect((await zoe.view()).me.game.pick.number).toBe(9);

  await cluster.postgres.stop();
  expect(await zoe.code("pick", { round: 2, number: 4 })).toBe("unavailable");
  await cluster.postgres.start();
  await zoe.insist("pick", { round: 2, number: 5 });
  await server.stop();
  await server.start();
  expect((await (await server.join(room.room, undefined, { token: zoe.token })).view()).me.game.pick.number).toBe(5);
  expect(server.output).toContain("PostgreSQL at 127.0.0.1");
  expect(server.output).not.toContain("hunter2");

  const out = join(server.folder, "export");
  expect(run("export", room.room, "--out", out, ...database).status).toBe(0);
  expect(existsSync(join(out, "export.xlsx"))).toBe(true);
  expect(run("backup", join(out, "all.zip"), ...database).stderr).toContain("pg_dump");
});

test("connections to PostgreSQL that fall silent are replaced", async ({ unstarted, cluster }) => {
  const network = await new Network(cluster.postgres.port).start();
  const { port } = new URL(network.loopbackUrl);
  const server = await unstarted.start(["--database-url", cluster.postgres.url.replace(cluster.postgres.port, port)]);
  const { room } = await server.room();
  const status = async () => (await fetch(`${server.url}/api/rooms/${room}/standings`)).status;
  const crowd = () => Promise.all(Array.from({ length: 20 }, status));
  expect([...(await crowd()), ...(await crowd())]).toEqual(Array(40).fill(200));
  await sleep(50);
  network.switchOver();
  expect(await crowd()).toContain(503);
  await expect.poll(status).toBe(200);
  network.dispose();
});

test("a node that cannot join says why, and repeats no password", async ({ cluster }) => {
  await cluster.nodes[0].start(cluster.flags);
  const [port, unused] = [await freePort(), await freePort()];
  const [database, redis, key] = [0, 2, 4].map((at) => cluster.flags.slice(at, at + 2));
  for (const [args, cause] of [
    [[...database, ...key], "another Parlour is using it"],
    [[...database, ...redis], "needs --database-url and --secret-key"],
    [[...database, ...redis, "--secret-key", KEY.replace("a", "c")], "another --secret-key"],
    [[...database, ...key, "--redis-url", `redis://:hunter2@127.0.0.1:${unused}`], "Redis: Connection refused"],
    [[...database, ...key, "--redis-url", "hunter2"], "--redis-url must look like"],
    [[...key, "--database-url", `postgres://a:hunter2@127.0.0.1:${unused}/x`], "Connection refused"],
    [[...key, "--database-url", `${cluster.postgres.url}x`], 'database "postgresx" does not exist.'],
    [[...key, "--database-url", "mysql://a:hunter2@127.0.0.1/x"], "--database-url must look like"],
  ]) {
    const { status, stderr } = run("--bind", `127.0.0.1:${port}`, "--data", cluster.nodes[1].data, ...args);
    expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
    expect(stderr).not.toContain("hunter2");
  }
});
