import { setTimeout as sleep } from "node:timers/promises";
import { begin, player, returning } from "../support/duel";
import { evening, react } from "../support/evening";
import { REPEATS } from "../support/repeat";
import { expect, test } from "../support/test";

const LONG_ROUND = { maxNumber: 10_000, guessingDurationSeconds: 3600, minPlayersForValidRound: 1 };
const pickOf = async (phone) => (await phone.insist("room:view")).view.me.game.pick?.number ?? 0;
const readiness = (nodes) => Promise.all(nodes.map(async (node) => (await fetch(`${node.url}/readyz`)).status));

test("behind nginx, kill -9 of a room's owner loses nothing, and play goes on", async ({ cluster }) => {
  test.setTimeout(60_000 + REPEATS * 20_000);
  let [owner, other] = await cluster.start(["--no-rate-limits", "--trusted-proxies", "127.0.0.1"]);
  const url = await cluster.balance();
  const { room, gameId, host } = await owner.room(LONG_ROUND);
  await host.ok("game:start", { gameId });
  const { endsAt } = (await host.view()).game.round;
  const stranger = await owner.connect({ url });
  expect(await stranger.code("room:create", { title: "Not local" })).toBe("forbidden");

  const ways = [["websocket"], ["websocket"], ["polling"], ["polling", "websocket"]];
  const enter = async (index, token = undefined) => {
    const options = { url, token, transports: ways[index % 4], headers: { "User-Agent": `Phone ${index}` } };
    const phone = await owner.connect(options);
    await phone.insist("room:join", { room, name: `P${index}` });
    return phone;
  };
  const phones = [];
  const acked = Array(16).fill(0);
  const gaps = [];
  for (let crash = 0; crash < REPEATS; crash++) {
    for (const index of acked.keys()) {
      phones[index]?.socket.close();
      phones[index] = await enter(index, phones[index]?.token);
    }
    expect(Math.min(await owner.metric("connections"), await other.metric("connections"))).toBeGreaterThan(2);

    // Each phone counts upwards, so what is stored must be its last acknowledged number, or the one in flight.
    const before = [...acked];
    let killedAt = 0;
    const running = phones.map(async (phone, index) => {
      const pick = () => phone.send("pick", { round: 1, number: acked[index] + 1 }).catch(() => ({}));
      while (!killedAt && (await pick()).ok) acked[index]++;
    });
    await expect.poll(() => acked.every((number, index) => number > before[index]), { intervals: [10] }).toBe(true);
    await sleep((crash * 137) % 1000);
    killedAt = performance.now();
    await owner.stop();
    await Promise.all(running);
    await sleep(200);

    expect(phones.filter((phone) => phone.socket.connected).length).toBeGreaterThan(2);
    const resume = async (phone, index) => {
      phones[index] = phone.socket.connected ? phone : await enter(index, phone.token);
      expect([0, 1]).toContain((await pickOf(phones[index])) - acked[index]);
      acked[index] += 2;
      await phones[index].insist("pick", { round: 1, number: acked[index] });
    };
    await Promise.all(phones.map(resume));
    gaps.push(Math.round(performance.now() - killedAt));
    [owner, other] = [other, await owner.start()];
  }
  expect((await phones[0].view()).game.round.endsAt - endsAt).toBeGreaterThan(4000 * REPEATS);
  const hostAgain = await other.connect({ token: host.token });
  await hostAgain.ok("room:host", { room });
  await hostAgain.ok("game:next", { gameId });
  // nginx sends a polling phone back to the node that has returned, where it must connect afresh.
  const onWebSocket = phones.filter((_, index) => ways[index % 4][0] === "websocket");
  for (const phone of onWebSocket) expect(await phone.next("round:reveal")).toMatchObject({ totalGuesses: 16 });
  for (const [index, phone] of phones.entries()) {
    const again = await enter(index, phone.token);
    expect((await again.view()).game.round.phase).toBe("reveal");
  }
  console.log(`From kill -9 until every phone has picked again, in ms: ${gaps.sort((a, b) => a - b).join(" ")}`);
});

test("an owner that wakes after losing its lease answers nothing from its old copy", async ({ cluster }) => {
  const [frozen, other] = await cluster.start();
  const { room, gameId, host } = await frozen.room(LONG_ROUND);
  const [ada, bo] = [await frozen.join(room, "Ada"), await other.join(room, "Bo")];
  const farHost = await other.connect({ token: host.token });
  await farHost.ok("room:host", { room });
  await host.ok("game:start", { gameId });
  await ada.ok("pick", { round: 1, number: 7 });

  frozen.process.kill("SIGSTOP");
  await bo.insist("pick", { round: 1, number: 3 });
  await bo.next("view:stale");
  await farHost.insist("game:next", { gameId, round: 1, phase: "guessing" });
  // The first would need no write, so no epoch could stop it.
  const late = [7, 1].map((number) => ada.code("pick", { round: 1, number }));
  await sleep(200);
  frozen.process.kill("SIGCONT");
  for (const code of await Promise.all(late)) expect(["unavailable", "wrong_phase"]).toContain(code);

  await ada.next("view:stale");
  expect(await pickOf(ada)).toBe(7);
  await host.insist("game:next", { gameId });
  await ada.insist("pick", { round: 2, number: 1 });
  expect(await bo.next("round:reveal")).toMatchObject({ winnerName: "Bo", totalGuesses: 2 });
});

for (const name of ["redis", "postgres"]) {
  test(`while ${name} restarts, commands are unavailable, and then all goes on by itself`, async ({ cluster }) => {
    const nodes = await cluster.start();
    const { room, gameId, host } = await nodes[0].room(LONG_ROUND);
    const phones = [await nodes[0].join(room, "Ada"), await nodes[1].join(room, "Bo")];
    await host.ok("game:start", { gameId });
    for (const phone of phones) await phone.ok("pick", { round: 1, number: 5 });
    expect(await readiness(nodes)).toEqual([200, 200]);

    await cluster[name].stop();
    if (name === "redis") await expect.poll(() => readiness(nodes)).toEqual([503, 503]);
    const codes = phones.map((phone) => phone.code("pick", { round: 1, number: 6 }));
    expect(await Promise.all(codes)).toEqual(["unavailable", "unavailable"]);
    await expect.poll(() => readiness(nodes)).toEqual([503, 503]);
    await cluster[name].start();

    for (const [index, phone] of phones.entries()) {
      expect(await pickOf(phone)).toBe(5);
      await phone.insist("pick", { round: 1, number: 1 + index });
    }
    await expect.poll(() => readiness(nodes)).toEqual([200, 200]);
    await host.insist("game:next", { gameId });
    for (const phone of phones) expect(await phone.next("round:reveal")).toMatchObject({ winnerName: "Ada" });
  });
}

test("while PostgreSQL takes no moves, the countdown waits, even on an owner with no phones", async ({ cluster }) => {
  const [owner, other] = await cluster.start();
  const { room, gameId, host } = await owner.room(LONG_ROUND);
  const ada = await other.join(room, "Ada");
  await host.ok("game:start", { gameId });
  const endsAt = async () => (await ada.insist("room:view")).view.game.round.endsAt;
  const before = await endsAt();
  host.socket.close();
  cluster.sql("ALTER TABLE journal ADD CONSTRAINT no_room CHECK (false) NOT VALID");
  expect(await ada.code("pick", { round: 1, number: 5 })).toBe("unavailable");
  await sleep(3000);
  cluster.sql("ALTER TABLE journal DROP CONSTRAINT no_room");
  await ada.insist("pick", { round: 1, number: 5 });
  expect((await endsAt()) - before).toBeGreaterThan(2900);
});

test("a rolling restart lets a reaction round finish, and costs a duel nothing", async ({ cluster }) => {
  const [one, two] = await cluster.start();
  const [ada, bo] = [await player(one, "Ada"), await player(two, "Bo")];
  await bo.ok("join_private_match", { room_id: (await ada.ok("create_private_match", {})).room_id });
  const adaStarts = (await begin([ada, bo]))[0] === ada;
  const cy = await player(one, "Cy");
  const [cancelled, secondTab] = [await cy.ok("create_private_match", {}), await two.connect({ token: cy.token })];
  await secondTab.ok("join_private_match", cancelled);
  await cy.ok("cancel_match");
  const idle = await evening(one, ["Idle"]);
  const waiting = await idle.reaction();
  await idle.phone(waiting.codes[0]);
  const { host, reaction, phone, room } = await evening(one, ["Near", "Far"]);
  const { gameId, codes } = await reaction({ maxLagMs: 5000, countdownMs: 2000, rounds: 2 });
  const [near, far] = [await phone(codes[0]), await phone(codes[1], { url: two.url })];
  const pressing = [react(near, 305, () => 300), react(far, 205, () => 200)];
  await host.ok("round:start", { gameId });

  const stopped = one.stop("SIGTERM");
  await expect.poll(() => readiness([one, two]), { intervals: [10] }).toEqual([503, 200]);
  await expect(one.connect()).rejects.toThrow();
  expect(await idle.host.code("round:start", { gameId: waiting.gameId })).toBe("unavailable");
  await Promise.all(pressing);
  expect((await far.next("game:results")).results).toMatchObject([{ reactionTimeMs: 200 }, { reactionTimeMs: 300 }]);
  expect(await stopped).toBe(0);
  await far.next("view:stale");
  await secondTab.insist("room:view");
  expect(two.output).not.toContain("left the cluster");

  await one.start();
  expect(await two.stop("SIGTERM")).toBe(0);
  const players = await Promise.all((adaStarts ? [ada, bo] : [bo, ada]).map((client) => returning(one, client)));
  expect(await players[0].ok("submit_guess", { number: players[1].secret })).toMatchObject({ feedback: "Correct!" });
  const { standings } = await (await fetch(`${one.url}/api/rooms/${room}/standings`)).json();
  expect(standings.map(({ teamName, total }) => `${teamName} ${total}`)).toEqual(["Far 5", "Near 3"]);
});
