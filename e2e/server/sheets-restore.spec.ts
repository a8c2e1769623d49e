// Which lesson a restore loads, and who gets its scores, under the new script and the released one.

import { playRound } from "../support/client";
import { SCRIPTS } from "../support/google";
import { expect, test } from "../support/test";

const NINE_A = ["Ada", "Bo", "Cy", "Dee", "Sam"];
const NINE_B = ["Kit", "Lu", "Mo", "Nia", "Sam", "Oz"];

/** A room whose sheet follows its games, as the host's page connects it. */
async function classroom(server, google, title, names = []) {
  const room = await server.room({}, title);
  await room.host.ok("sheets:connect", { gameId: room.gameId, ...google.link, follow: true });
  return { ...room, players: await server.joinAll(room.room, names) };
}

const ask = (room, name, fields = {}) => room.host.ok(name, { gameId: room.gameId, ...fields });
const refusal = (room, name, fields = {}) => room.host.code(name, { gameId: room.gameId, ...fields });

/** A lesson of one round, in which this player wins 10 points. */
async function teach(room, winner) {
  await ask(room, "game:start");
  await playRound(
    room,
    room.players,
    room.players.map((_, index) => (index === winner ? 1 : 2)),
  );
  await ask(room, "game:finish");
}

async function newGame(room, name = "Lowest Unique Number") {
  room.gameId = (await room.host.ok("game:add", { type: "lowest-unique", name })).gameId;
}

const inWords = (rows) => rows.filter(({ score }) => score > 0).map(({ name, score }) => `${name} ${score}`);
const scores = async (room) => inWords((await ask(room, "leaderboard:page", { by: "strategy" })).rows).toSorted();
const settled = (room) =>
  expect.poll(() => ask(room, "sheets:status"), { intervals: [100] }).toMatchObject({ sending: false, trouble: null });
const withPlayers = (google) => [...google.tabs.keys()].filter((tab) => /^Players/.test(tab) && google.rows(tab)[0]);

for (const [script, source] of Object.entries(SCRIPTS)) {
  test.describe(`the ${script} script`, () => {
    test.beforeEach(({ google }) => {
      google.source = source;
    });

    test("a term of two classes, with renames, a rehearsal and an outage", async ({ unstarted: server, google }) => {
      // A term's commands come within seconds.
      await server.stop();
      await server.start([...server.args, "--commands-per-second", "1000"]);
      const a = await classroom(server, google, "9A", NINE_A);
      const b = await classroom(server, google, "9B", NINE_B);
      async function goOn(room, name, expected) {
        await newGame(room, name);
        const { lessons, suggested } = await ask(room, "sheets:list");
        expect(inWords(lessons.find(({ tabs }) => tabs === suggested).leaders).toSorted()).toEqual(expected);
        await ask(room, "sheets:restore");
        expect(await scores(room)).toEqual(expected);
      }
      const rename = (room, index, name) => room.host.ok("seat:rename", { seatId: room.players[index].seatId, name });

      await teach(a, 0);
      await settled(a);
      await teach(b, 0);
      await goOn(a, "Week 2", ["Ada 10"]);
      await teach(a, 1);
      await goOn(b, "Week 2", ["Kit 10"]);
      await teach(b, 4);

      await rename(a, 0, "Ada L");
      await b.host.ok("seat:kick", { seatId: b.players.splice(3, 1)[0].seatId });
      await b.host.ok("rehearsal:start", { players: 2 });
      await b.host.ok("rehearsal:end");
      await goOn(a, "Week 3", ["Ada L 10", "Bo 10"]);
      await goOn(b, "Week 3", ["Kit 10", "Sam 10"]);

      google.fault = "page";
      await teach(a, 0);
      await teach(b, 0);
      await rename(b, 0, "Kit M");
      await newGame(a, "Spare");
      expect(await refusal(a, "sheets:restore")).toBe("unavailable");
      await ask(a, "game:remove");
      google.fault = undefined;
      await goOn(a, "Week 4", ["Ada L 20", "Bo 10"]);
      await teach(a, 4);
      await goOn(b, "Week 4", ["Kit M 20", "Sam 10"]);
      await teach(b, 1);

      for (const room of [a, b]) await ask(room, "sheets:export");
      for (const room of [a, b]) await settled(room);
      expect(withPlayers(google)).toEqual(["Players", "Players 2"]);
      expect(google.column("Rounds", "round_id")).toEqual([1, 2, 3, 4]);
      expect(google.column("Rounds", "winner_name")).toEqual(["Ada L", "Bo", "Ada L", "Sam"]);
      expect(google.column("Rounds 2", "winner_name")).toEqual(["Kit M", "Sam", "Kit M", "Lu"]);
      expect((await a.host.ok("seat:list")).total).toBe(5);

      // Next term, a new room cannot know which class it is for.
      const next = await classroom(server, google, "Maths");
      expect(await refusal(next, "sheets:restore")).toBe("conflict");
      const { lessons, suggested } = await ask(next, "sheets:list");
      expect([suggested, lessons]).toMatchObject([
        null,
        [
          { tabs: 2, roomTitle: "9B", gameName: "Week 4", players: 5, lastRound: 4, playedAt: expect.any(Number) },
          { tabs: 1, roomTitle: "9A", gameName: "Week 4", players: 5, lastRound: 4 },
        ],
      ]);
      expect(await refusal(next, "sheets:restore", { tabs: 1, version: lessons[0].version })).toBe("conflict");
      for (const tabs of [0, 7, 999]) expect(await refusal(next, "sheets:restore", { tabs })).toBe("not_found");
      await ask(next, "sheets:restore", { tabs: 1, version: lessons[1].version });
      expect(await scores(next)).toEqual(["Ada L 20", "Bo 10", "Sam 10"]);
      await rename(a, 1, "Bo K");
      await settled(a);
      expect(withPlayers(google)).toEqual(["Players", "Players 2"]);
    });

    test("tabs of the first release restore, stale copy and all, and pupils then take their seats", async ({
      unstarted: server,
      google,
    }) => {
      google.source = SCRIPTS.released;
      for (const [game_key, round_id, points] of [
        ["lesson 2", 2, 25],
        ["lesson 1", 1, 10],
      ]) {
        const last_active = `2026-01-0${round_id}T10:00:00.000Z`;
        const players = NINE_A.map((player_name, index) => ({
          player_id: `s${index + 1}`,
          player_name,
          strategy_score: index === 0 ? points : 0,
          last_active,
        }));
        google.post("endRound", { game_key, round_id, players, config: { maxNumber: 20, showOnDashboard: false } });
      }
      google.source = source;

      const room = await classroom(server, google, "9A", ["BO"]);
      expect(await ask(room, "sheets:restore")).toMatchObject({ players: 5, lastRound: 2 });
      expect((await room.host.view()).staff.games[0].settings).toMatchObject({ maxNumber: 20, showOnDashboard: true });
      room.players.push(...(await server.joinAll(room.room, ["ada", "Cy", "Dee", "Sam"])));
      await teach(room, 1);
      expect([await scores(room), (await room.host.ok("seat:list")).total]).toEqual([["Ada 35"], 5]);
      await settled(room);
      expect((await ask(room, "sheets:status")).oldScript).toBe(script === "released");
    });

    test("restoring the wrong class, and then the right one, mixes nothing", async ({ unstarted: server, google }) => {
      const a = await classroom(server, google, "9A", NINE_A);
      await teach(a, 0);
      await settled(a);
      const b = await classroom(server, google, "9B", NINE_B);
      await teach(b, 0);
      await newGame(b);
      for (const tabs of [2, 1, 2]) {
        await ask(b, "sheets:restore", { tabs });
        await settled(b);
      }
      await newGame(a);
      expect((await ask(a, "sheets:list")).lessons.map(({ roomTitle }) => roomTitle)).toEqual(["9B", "9A"]);
      await ask(a, "sheets:restore");
      expect([await scores(a), await scores(b)]).toEqual([["Ada 10"], ["Kit 10"]]);
      expect(["Rounds", "Rounds 2"].map((tab) => google.column(tab, "winner_name"))).toEqual([["Ada"], ["Kit"]]);
    });
  });
}

test("a lesson that the sheet has refused is not passed over for the one before", async ({
  unstarted: server,
  google,
}) => {
  const room = await classroom(server, google, "9A", NINE_A);
  await teach(room, 0);
  await newGame(room);
  await ask(room, "sheets:restore");
  await settled(room);
  google.tabs.get("Rounds").cells[0][0] = "my heading";
  await teach(room, 1);
  const stuck = room.gameId;
  await newGame(room);
  expect(await ask(room, "sheets:list")).toMatchObject({ behind: true, suggested: null });
  for (const choice of [{}, { tabs: 1 }]) expect(await refusal(room, "sheets:restore", choice)).toBe("wrong_phase");
  expect((await ask(room, "sheets:status")).trouble).toMatchObject({ gameId: stuck, waiting: 1, willPass: false });

  google.tabs.get("Rounds").cells[0][0] = "round_id";
  // Ada has come on another phone.
  room.players[0].socket.close();
  const ada = await server.join(room.room, "Ada");
  await ask(room, "sheets:restore");
  expect(await scores(room)).toEqual(["Ada 10", "Bo 10"]);
  const { rows } = await ask(room, "leaderboard:page", { by: "strategy" });
  expect(rows.find(({ name }) => name === "Ada").seatId).toBe(ada.seatId);
});

test("a pupil who was kicked after the sheet was written stays off the leaderboard", async ({
  unstarted: server,
  google,
}) => {
  const room = await classroom(server, google, "9A", NINE_A);
  await teach(room, 0);
  await settled(room);
  await ask(room, "sheets:disconnect");
  await room.host.ok("seat:kick", { seatId: room.players[0].seatId });
  await newGame(room);
  await ask(room, "sheets:connect", google.link);
  await ask(room, "sheets:restore");
  expect(await scores(room)).toEqual([]);
  await room.host.ok("seat:readmit", { seatId: room.players[0].seatId });
  expect(await scores(room)).toEqual(["Ada 10"]);
});
