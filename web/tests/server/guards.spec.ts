import { readFileSync } from "node:fs";
import { friends } from "../support/duel";
import { evening } from "../support/evening";
import { expect, test } from "../support/test";

const ROLES = ["outsider", "watcher", "team", "player", "scorer", "host"];
const INSIDE = ROLES.slice(1);
/** Who gets past the check of their role. */
const MAY = [
  [
    ROLES,
    `clock:sync room:create room:join room:watch room:host team:join profile:get profile:set profile:matches profile:code
    profile:recover profile:delete duel:leaderboard join_queue leave_queue create_private_match create_ai_match
    challenge_friend decline_challenge join_private_match`,
  ],
  [INSIDE, "room:view team:list board:page leaderboard:page debrief round:times match:replay match:review"],
  [["player", "team"], "pick team:press set_secret submit_guess resign rematch cancel_match chat_message chat:mute"],
  [["player"], "team:choose"],
  [
    ["host", "scorer"],
    `team:codes team:reset team:kick round:start round:discard round:restore round:log score:set score:list bonus:add
    bonus:remove bonus:restore bonus:list log:list log:undo room:signout`,
  ],
  [
    ["host"],
    `room:rename room:lock room:screen room:copy room:address room:passphrase device:revoke seat:list seat:rename
    seat:approve seat:kick seat:readmit seat:restore seat:place team:add team:edit team:remove team:restore team:deal
    board:freeze board:podium game:add game:move game:remove game:configure game:start game:pause game:resume game:finish
    game:next game:reset game:compare rehearsal:start rehearsal:end sheets:connect sheets:status sheets:disconnect
    sheets:test sheets:export sheets:restore room:clear room:delete`,
  ],
];
const ROUTES = [
  [ROLES, "GET standings"],
  [["host"], "POST teams/import", "GET export.xlsx", "GET export.json", "GET roster.csv", "GET games/g1/presses.csv"],
];
/** These take people out of the room, so each gets a room of its own. */
const FINAL = ["room:signout", "room:clear", "room:delete", "create_private_match", "create_ai_match", "join_queue"];

test("every command and route is tried in every role", async ({ unstarted }) => {
  const server = await unstarted.start(["--no-rate-limits"]);
  const commands = MAY.flatMap(([roles, names]) => names.split(/\s+/).map((name) => [name, roles]));
  const manual = readFileSync(new URL("../../../docs/protocol.md", import.meta.url), "utf8");
  const firstCells = [...manual.matchAll(/^\| (`[^|]*)\|/gm)].flatMap(([, cell]) => [
    ...cell.matchAll(/`(\w[\w:]*)(?: \{|`)/g),
  ]);
  const documented = firstCells.filter(([text]) => /[:{]/.test(text)).map(([, name]) => name);
  expect(documented.filter((name) => name !== "room:left" && !commands.some(([known]) => known === name))).toEqual([]);

  async function cast() {
    const night = await evening(server, ["Owls"]);
    const { room } = night;
    const [outsider, watcher, scorer] = await Promise.all([1, 2, 3].map(() => server.connect()));
    await watcher.ok("room:watch", { room });
    await scorer.ok("room:host", { room, passphrase: night.scorerPassphrase });
    const team = await night.phone((await night.reaction()).codes[0]);
    return { room, outsider, watcher, team, player: await server.join(room, "Ada"), scorer, host: night.host };
  }
  const wrong = [];
  const people = await cast();
  for (const [roles, ...routes] of ROUTES) {
    for (const [method, path] of routes.map((route) => route.split(" "))) {
      for (const role of ROLES) {
        const request = {
          method,
          headers: { Authorization: `Bearer ${people[role].token}` },
          body: method === "POST" ? "Foxes" : undefined,
        };
        const { status } = await fetch(`${server.url}/api/rooms/${people.room}/${path}`, request);
        if (status !== (roles.includes(role) ? 200 : 403)) wrong.push(`${path} as ${role}: ${status}`);
      }
    }
  }
  // With a game that is not there, a command that gets past the role fails on something else, and changes nothing.
  const fields = { gameId: "g99", teamId: "t99", role: "scorer", from: "BCDGHJ", players: 0 };
  for (const [name, roles] of commands) {
    const clients = FINAL.includes(name) ? await cast() : people;
    for (const role of ROLES) {
      const reply = await clients[role].send(name, fields);
      const refused = reply.code === "forbidden" && !/team's code/.test(reply.message);
      if (refused === roles.includes(role) || /There is no command/.test(reply.message))
        wrong.push(`${name} as ${role}: ${reply.message}`);
    }
  }
  expect(wrong).toEqual([]);
});

test("connections, rooms and joins have bounds, and those who are in stay in", async ({ unstarted }) => {
  const limits = { "max-connections": 6, "max-rooms": 1, "joins-at-once": 2 };
  const server = await unstarted.start(Object.entries(limits).flatMap(([flag, most]) => [`--${flag}`, String(most)]));
  const { room, host } = await server.room();
  expect(await host.send("room:create", { title: "Another" })).toMatchObject({
    code: "limit",
    message: "This server is full: the limit is 1 rooms.",
  });
  const phones = await Promise.all([1, 2, 3, 4, 5].map(() => server.connect()));
  const codes = await Promise.all(phones.map((phone) => phone.code("room:join", { room, name: "Ada" })));
  expect(codes.toSorted()).toEqual(["ok", "ok", "rate_limited", "rate_limited", "rate_limited"]);
  await phones[codes.indexOf("ok")].ok("room:join", { room, name: "Ada" });
  await expect(server.connect()).rejects.toThrow("the limit is 6 connections");
  phones[0].socket.close();
  await expect(() => server.connect()).toPass();
});

test("an unused room expires sooner than one that has had a player", async ({ server }) => {
  const [unused, used] = [await server.room(), await server.room()];
  await server.join(used.room, "Ada");
  await server.stop();
  await server.start(["--keep-unused-days", String(0.001 / 86_400)]);
  const watcher = await server.connect();
  await expect.poll(() => server.filesHold(unused.room)).toBe(false);
  expect([
    await watcher.code("room:watch", { room: unused.room }),
    await watcher.code("room:watch", { room: used.room }),
  ]).toEqual(["not_found", "ok"]);
});

test("a forwarded address is believed only from a trusted proxy", async ({ unstarted }) => {
  for (const [flags, secondGuess] of [
    [[], "rate_limited"],
    [["--trusted-proxies", "127.0.0.1"], "not_found"],
  ]) {
    const server = await unstarted.start(["--guesses-per-minute", "1", ...flags]);
    const guessFrom = async (address) =>
      (await server.connect({ headers: { "X-Forwarded-For": address } })).code("room:watch", { room: "BCDGHJ" });
    expect([await guessFrom("192.0.2.1"), await guessFrom("192.0.2.2")]).toEqual(["not_found", secondGuess]);
    await server.stop();
  }
});

test("figures are served apart, and the fullest log is JSON with no secret in it", async ({ unstarted }) => {
  const flags = ["--log-json", "--metrics-bind", `127.0.0.1:${await unstarted.sparePort()}`];
  const server = await unstarted.start(flags, { PARLOUR_LOG: "trace" });
  const { host, passphrase } = await server.room();
  const [first] = await friends(server, { digits: 10 }, ["9081726354", "5463728190"]);
  await first.code("pick");
  expect([await server.metric("connections"), await server.metric("rooms_loaded")]).toEqual([3, 2]);
  expect(await server.metric('refusals_total{code="wrong_phase"}')).toBe(1);
  expect((await fetch(`${server.url}/metrics`)).status).toBe(404);

  const entries = server.output.split("\n").filter((line) => line.startsWith("{"));
  expect(entries.map((line) => JSON.parse(line).fields)).toContainEqual({
    message: "a room was created",
    room: expect.any(Number),
  });
  expect(
    [passphrase, host.token, first.token, "9081726354"].filter((secret) => server.output.includes(secret)),
  ).toEqual([]);
});

test("a low limit on open files is reported, and holds as a limit on connections", async ({ unstarted }) => {
  unstarted.wrapper = ["prlimit", "--nofile=80"];
  const server = await unstarted.start();
  expect(server.output).toContain("open-file limit is 80, so at most 40 phones");
  for (let phones = 0; phones < 40; phones++) await server.connect();
  await expect(server.connect()).rejects.toThrow("This server is full");
});
