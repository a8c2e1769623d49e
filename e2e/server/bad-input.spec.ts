import { once } from "node:events";
import { expect, test } from "../support/test";

test("bad input names its cause, changes nothing and disturbs nobody", async ({ server }) => {
  const { room, host, gameId } = await server.room();
  const player = await server.join(room, "Ada");
  await host.ok("game:start", { gameId });
  await player.ok("pick", { round: 1, number: 7 });
  const before = [await host.view(), await player.view()];
  const add = (settings) => ({ type: "lowest-unique", name: "G", settings });

  for (const [client, name, data, code, cause] of [
    [player, "dance", {}, "invalid", '"dance"'],
    [player, "pick", 7, "invalid", "one JSON object"],
    [player, "pick", [1, 7], "invalid", "one JSON object"],
    [player, "pick", null, "invalid", "one JSON object"],
    [player, "pick", { round: 1 }, "invalid", "number"],
    [player, "pick", { round: 1, number: "7" }, "invalid", "number: invalid type"],
    [player, "pick", { round: 1, number: 2.5 }, "invalid", "whole number"],
    [player, "pick", { round: 1, number: 1e30 }, "invalid", "number"],
    [player, "pick", { round: 1, number: Buffer.from("7") }, "invalid", "number"],
    [player, "pick", { round: 1, number: 0 }, "invalid", "from 1 to 50"],
    [player, "pick", { round: 1, number: 51 }, "invalid", "from 1 to 50"],
    [player, "pick", { round: 2, number: 1 }, "wrong_phase", "round 1"],
    [player, "room:join", { room: "AAAAAA", name: "Bo" }, "not_found", "code"],
    [player, "room:join", { room: "💥", name: "Bo" }, "not_found", "six letters"],
    [player, "room:join", { room: 5 }, "invalid", "room"],
    [player, "room:join", { room, name: "x".repeat(33) }, "limit", "32"],
    [player, "room:join", { room, name: "a\nb" }, "invalid", "one line"],
    [player, "room:join", { room, name: "\ud800" }, "invalid", "name"],
    [host, "room:create", { title: " " }, "invalid", "title"],
    [host, "room:create", { title: "T", passphrase: "" }, "invalid", "passphrase"],
    [host, "game:add", { type: "chess", name: "G" }, "invalid", "lowest-unique"],
    [host, "game:add", add({ maxNumbr: 5 }), "invalid", "maxNumbr"],
    [host, "game:add", add({ maxNumber: 10_001 }), "invalid", "maxNumber must be from 1 to 10000"],
    [host, "game:add", add({ guessingDurationSeconds: -1 }), "invalid", "guessingDurationSeconds"],
    [host, "game:add", add({ replayDurationRatio: 1.5 }), "invalid", "replayDurationRatio"],
    [host, "game:add", add({ countAs: "luck" }), "invalid", "countAs"],
    [host, "game:add", add([]), "invalid", "settings"],
    [
      host,
      "game:configure",
      { gameId, settings: { maxNumber: 9, minPlayersForValidRound: 0 } },
      "invalid",
      "minPlayersForValidRound",
    ],
    [host, "game:next", { gameId, phase: "lunch" }, "invalid", "phase"],
    [host, "game:pause", { gameId: "nope" }, "not_found", "game"],
    [host, "seat:kick", { seatId: "s99" }, "not_found", "player"],
    [host, "seat:rename", { seatId: player.seatId, name: "" }, "invalid", "blank"],
    [host, "room:screen", { show: "secrets" }, "invalid", "show"],
  ]) {
    expect(await client.send(name, data), `${name} ${JSON.stringify(data)}`).toMatchObject({
      ok: false,
      code,
      message: expect.stringContaining(cause),
    });
  }
  expect([await host.view(), await player.view()]).toEqual(before);
});

test("a command with no ack callback gets an error event, and only on failure", async ({ server }) => {
  const { room } = await server.room();
  const client = await server.connect();
  client.socket.emit("room:join", { room, name: "Ada" });
  client.socket.emit("pick", { round: 1, number: 1 });
  expect(await client.next("error")).toEqual({
    code: "wrong_phase",
    message: expect.any(String),
    sentence: expect.any(String),
  });
  expect(client.heard).toHaveLength(2);
});

test("an oversized message closes its own connection and no other", async ({ server }) => {
  const { room, host } = await server.room();
  for (const transport of ["websocket", "polling"]) {
    const client = await server.connect({ transports: [transport] });
    client.socket.emit("room:join", { room, name: "x".repeat(17_000) });
    await once(client.socket, "disconnect");
  }
  expect((await host.view()).host.seats).toBe(0);
});

test("one connection's flood is throttled", async ({ unstarted }) => {
  const server = await unstarted.start(["--commands-per-second", "1", "--command-burst", "10"]);
  const [noisy, quiet] = [await server.connect(), await server.connect()];
  const codes = await Promise.all(Array.from({ length: 60 }, () => noisy.code("clock:sync")));
  expect([codes[9], codes[59], await quiet.code("clock:sync")]).toEqual(["ok", "rate_limited", "ok"]);
});

test("guessing is limited, without locking out those who are in or the server's own machine", async ({ unstarted }) => {
  const server = await unstarted.start(["--guesses-per-minute", "2"]);
  const { room, passphrase } = await server.room();
  const remote = (token) => server.connect({ token, headers: { Host: "classroom.test" } });
  const pupil = await server.join(room, "Ada");
  const guesser = await remote();
  const guesses = [
    ["room:join", { room: "AAAAAA", name: "G" }, "not_found"],
    ["room:host", { room, passphrase: "guess" }, "forbidden"],
    ["room:watch", { room: "AAAAAB" }, "rate_limited"],
    ["room:watch", { room }, "rate_limited"],
    ["room:host", { room, passphrase }, "rate_limited"],
  ];
  for (const [name, data, code] of guesses) expect(await guesser.code(name, data)).toBe(code);
  expect(await (await remote(pupil.token)).code("room:join", { room })).toBe("ok");
  expect(await (await server.connect()).code("room:host", { room, passphrase })).toBe("ok");
});

test("another site's page cannot connect", async ({ server }) => {
  await expect(server.connect({ headers: { Origin: "http://elsewhere.test" } })).rejects.toThrow();
  expect((await server.connect({ headers: { Origin: server.publicUrl } })).session.protocol).toBe(1);
});

test("HTTP routes answer, and their errors are JSON", async ({ server }) => {
  const get = (path, init) => fetch(server.url + path, init);
  expect(Math.abs((await (await get("/api/time-sync")).json()).serverTime - Date.now())).toBeLessThan(5000);
  const { paths } = await (await get("/api/openapi.json")).json();
  expect(Object.keys(paths)).toEqual(
    expect.arrayContaining(["/", "/healthz", "/api/time-sync", "/api/openapi.json", "/r/{code}/host"]),
  );
  for (const path of Object.keys(paths).filter((path) => !/^\/(assets|api\/rooms)/.test(path))) {
    expect((await get(`${path.replace("{code}", "BCDGHJ").replace("{teamCode}", "12345")}?url=x`)).status, path).toBe(
      200,
    );
  }
  for (const [path, init, status, code] of [
    ["/api/rooms/AAAAAA/standings", {}, 404, "not_found"],
    ["/api/nothing", {}, 404, "not_found"],
    ["/assets/..%2Findex.html", {}, 404, "not_found"],
    ["/api/qr.svg", {}, 400, "invalid"],
    ["/api/time-sync", { method: "POST" }, 405, "invalid"],
  ]) {
    const response = await get(path, init);
    expect([response.status, await response.json()]).toEqual([
      status,
      expect.objectContaining({ ok: false, code, message: expect.any(String), sentence: expect.any(String) }),
    ]);
  }
});
