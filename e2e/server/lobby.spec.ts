import { begin, friends, player, strangers } from "../support/duel";
import { expect, test } from "../support/test";

const found = (client) => client.heard.filter(([name]) => name === "match_found").map(([, data]) => data.match_id);

test("strangers meet by their settings, and only that moves ratings", async ({ server }) => {
  const [other, gone, ada, bo] = await Promise.all(["Cy", "Dee", "Ada", "Bo"].map((name) => player(server, name)));
  await other.ok("join_queue", { digits: 4, hints: "positions" });
  await gone.ok("join_queue", { digits: 4 });
  await gone.ok("leave_queue");
  for (const bad of [{ digits: 11 }, { digit: 6 }, { settings: { digits: 2 } }])
    expect(await gone.code("join_queue", bad)).toBe("invalid");
  const [winner, loser] = await strangers([ada, bo]);
  expect(await ada.code("join_queue")).toBe("conflict");
  await winner.ok("submit_guess", { number: loser.secret });

  expect([(await winner.ok("profile:get")).rating, (await loser.ok("profile:get")).rating]).toEqual([1662, 1338]);
  expect(await loser.ok("duel:leaderboard")).toMatchObject({
    leaders: [
      { rank: 1, rating: 1662, wins: 1 },
      { rank: 2, isMe: true },
    ],
    me: { rank: 2, games: 1 },
  });
  expect((await loser.ok("profile:matches")).matches).toMatchObject([{ mode: "queue", ratingChange: -162 }]);
  expect([...found(other), ...found(gone)]).toEqual([]);
});

test("in a crowd, nobody meets themselves or is matched twice", async ({ server }) => {
  const devices = await Promise.all(Array.from({ length: 20 }, () => server.connect()));
  const tabs = await Promise.all(devices.map(({ token }) => server.connect({ token })));
  await Promise.all([...devices, ...tabs].map((client) => client.send("join_queue")));
  const matchesOf = (index) => [...new Set([...found(devices[index]), ...found(tabs[index])])];
  await expect.poll(() => devices.map((_, index) => matchesOf(index).length)).toEqual(Array(20).fill(1));
  expect(new Set(devices.flatMap((_, index) => matchesOf(index))).size).toBe(10);
  for (const device of devices) expect((await device.ok("profile:get")).open).toHaveLength(1);
});

test("a match that waits after a restart keeps its players out of the queue", async ({ server }) => {
  const [first] = await friends(server);
  await server.stop();
  await server.start();
  expect(await (await server.connect({ token: first.token })).code("join_queue")).toBe("conflict");
});

test("a place in the queue that another tab ends is reported", async ({ server }) => {
  const ada = await server.connect();
  await ada.ok("join_queue");
  await (await server.connect({ token: ada.token })).ok("create_private_match");
  expect((await ada.next("queue_left")).code).toBe("conflict");
});

test("a challenge reaches a friend in a lesson, or when they next connect", async ({ server }) => {
  const [ada, bo] = [await player(server, "Ada"), await player(server, "Bo")];
  const { room } = await server.room();
  await bo.ok("room:join", { room, name: "B" });
  expect(await ada.code("challenge_friend", { public_id: "0000000000" })).toBe("not_found");
  expect(await ada.code("challenge_friend", { public_id: ada.session.publicId })).toBe("invalid");

  const challenge = () => ada.ok("challenge_friend", { public_id: ` ${bo.session.publicId.toLowerCase()}` });
  const declined = await challenge();
  expect(await bo.next("challenge")).toMatchObject({ room_id: declined.room_id, from: "Ada" });
  const isOpen = async (client) => (await client.ok("challenge:open", declined)).open;
  expect([await isOpen(bo), await isOpen(ada), await isOpen(await server.connect())]).toEqual([true, false, false]);
  await bo.ok("decline_challenge", declined);
  expect(await isOpen(bo)).toBe(false);
  await ada.next("challenge_declined");
  await ada.ok("cancel_match");
  expect(await bo.code("join_private_match", declined)).toBe("not_found");

  bo.socket.close();
  const { room_id, joinUrl } = await challenge();
  expect(joinUrl).toBe(`${server.publicUrl}/duel/${room_id}`);
  const later = await server.connect({ token: bo.token });
  expect((await later.next("challenge")).room_id).toBe(room_id);
  await later.ok("join_private_match", { room_id: room_id.toLowerCase() });
  await begin([ada, later]);
});

test("a recovery code moves a profile to another device", async ({ server }) => {
  const [winner, loser] = await friends(server);
  const { code } = await winner.ok("recovery:new");
  expect(await (await server.connect()).code("profile:recover", { code })).toBe("wrong_phase");
  await loser.ok("resign");
  expect(server.filesHold(code)).toBe(false);
  expect(await loser.code("profile:recover", { code: "nonsense" })).toBe("not_found");
  expect(await loser.code("profile:recover", { code })).toBe("conflict");

  const phone = await server.connect();
  const { publicId } = winner.session;
  expect(await phone.ok("profile:recover", { code: code.toLowerCase() })).toMatchObject({ wins: 1, publicId });
  expect((await server.connect({ token: phone.token })).session.publicId).toBe(publicId);
  const old = await server.connect({ token: winner.token });
  expect(old.session.publicId).not.toBe(publicId);
  expect(await old.ok("profile:set", { name: "New" })).toMatchObject({ wins: 0, publicId: old.session.publicId });
});

test("a profile's rooms follow it to the new device, and shut the old one out", async ({ server }) => {
  let [ada, bo] = await friends(server);
  await bo.ok("chat_message", { text: "only for you" });
  await bo.ok("resign");
  // That room is then on disk only, and the next two are in memory.
  const stored = { room_id: ada.match };
  await server.stop();
  await server.start();
  [ada, bo] = await Promise.all([ada, bo].map(({ token }) => server.connect({ token })));
  const waiting = await (await server.connect({ token: ada.token })).ok("create_private_match");
  const played = await ada.ok("create_private_match");
  await bo.ok("join_private_match", played);
  await bo.ok("resign");
  await ada.ok("rematch");

  const phone = await server.connect();
  await phone.ok("profile:recover", await ada.ok("recovery:new"));
  expect(await ada.next("room:left")).toEqual({ reason: "seat_gone" });
  for (const name of ["room:view", "rematch", "match:replay"]) expect(await ada.code(name)).toBe("forbidden");
  expect(await ada.code("chat_message", { text: "still me" })).toBe("forbidden");
  for (const room of [stored, played]) expect(await ada.code("join_private_match", room)).toBe("conflict");
  expect((await bo.view()).me.game).toMatchObject({ offeredBy: null, opponentGone: true });

  expect((await phone.ok("profile:get")).open).toMatchObject([{ code: waiting.room_id }]);
  await phone.ok("join_private_match", stored);
  expect(JSON.stringify(await phone.view())).toContain("only for you");
  await phone.ok("join_private_match", played);
  for (const client of [phone, bo]) await client.ok("rematch");
  await bo.ok("resign");
  expect([(await phone.ok("profile:get")).wins, (await ada.ok("profile:get")).wins]).toEqual([3, 0]);
});

test("a named profile is erased by a recovery only when that is confirmed", async ({ server }) => {
  const [ada, bo, cy] = await Promise.all(["Ada", "Bo", "Cy"].map((name) => player(server, name)));
  const { code } = await ada.ok("recovery:new");
  expect(await bo.code("profile:recover", { code, keepNamed: true })).toBe("conflict");
  expect((await bo.ok("profile:get")).name).toBe("Bo");
  expect((await bo.ok("profile:recover", { code, keepNamed: true, replace: true })).name).toBe("Ada");
  // A program from the first release does not ask for that.
  expect((await cy.ok("profile:recover", { code })).name).toBe("Ada");
});

test("a deleted profile's friend code is never given out again", async ({ server }) => {
  const [shared, friend] = [await server.connect(), await player(server, "Friend")];
  const codes = [];
  for (const name of ["Ada", "Bo", "Cy"]) {
    codes.push((await shared.ok("profile:set", { name })).publicId);
    if (name !== "Cy") await shared.ok("profile:delete");
  }
  expect(new Set(codes).size).toBe(3);
  expect((await server.connect({ token: shared.token })).session.publicId).toBe(codes[2]);
  const answers = [];
  for (const public_id of codes) answers.push(await friend.code("challenge_friend", { public_id }));
  expect(answers).toEqual(["not_found", "not_found", "ok"]);
});

test("friends who challenge each other meet in one match, even at the same instant", async ({ server }) => {
  const [ada, bo] = [await player(server, "Ada"), await player(server, "Bo")];
  const challenge = (from, to) => from.ok("challenge_friend", { public_id: to.session.publicId, meet: true });
  const [one, other] = await Promise.all([challenge(ada, bo), challenge(bo, ada)]);
  expect([other.room_id, (await challenge(bo, ada)).room_id]).toEqual([one.room_id, one.room_id]);
  await begin([ada, bo]);
});

test("match, friend and recovery codes may be typed in other scripts", async ({ server }) => {
  const wide = (code) => code.replace(/[!-~]/g, (plain) => String.fromCharCode(plain.charCodeAt(0) + 0xfee0));
  const inDigits = (code, zero) => code.replace(/\d/g, (digit) => String.fromCharCode(zero + Number(digit)));
  const [ada, bo] = [await player(server, "Ada"), await player(server, "Bo")];
  const { code } = await ada.ok("recovery:new");
  const phone = await server.connect();
  const { publicId } = await phone.ok("profile:recover", { code: wide(code.toLowerCase()) });
  for (const public_id of [inDigits(publicId, 0x660), inDigits(publicId, 0x6f0), wide(publicId)]) {
    const { room_id } = await bo.ok("challenge_friend", { public_id });
    expect((await phone.ok("join_private_match", { room_id: wide(room_id) })).room_id).toBe(room_id);
  }
});

test("deleting a profile resigns its match, and leaves no name or chat in the files", async ({ server }) => {
  let [gone, stays] = [await player(server, "Wilhelmina Quast"), await player(server, "Bo")];
  await strangers([gone, stays]);
  await gone.ok("chat_message", { text: "my address is Larch Lane" });
  await stays.ok("resign");
  // The first match's room is then on disk only, and the second's in memory.
  await server.stop();
  await server.start();
  [gone, stays] = await Promise.all([gone, stays].map(({ token }) => server.connect({ token })));
  await stays.ok("join_private_match", await gone.ok("create_private_match"));
  await begin([gone, stays]);
  expect(["Wilhelmina", "Larch Lane"].map((text) => server.filesHold(text))).toEqual([true, true]);

  await gone.ok("profile:delete");
  expect(await stays.next("game_over")).toMatchObject({ winner_id: stays.session.playerId, reason: "resigned" });
  expect(["Wilhelmina", "Larch Lane"].map((text) => server.filesHold(text))).toEqual([false, false]);
  expect((await stays.ok("profile:matches")).matches).toMatchObject([{ opponent: null }, { opponent: null }]);
  expect((await stays.ok("duel:leaderboard")).leaders).toMatchObject([{ name: "Bo" }]);
  expect(await gone.ok("profile:get")).toMatchObject({ named: false, gamesPlayed: 0 });
});

test("a rude name is kept, and others see a stand-in", async ({ server }) => {
  const pair = [await player(server, "Shithead"), await player(server, "Bo")];
  await (await strangers(pair))[0].ok("resign");
  expect((await pair[0].ok("profile:get")).name).toBe("Shithead");
  const seen = [await pair[1].view(), await pair[1].ok("duel:leaderboard"), await pair[1].ok("profile:matches")];
  expect(JSON.stringify([seen, pair[1].heard])).not.toContain("Shithead");
});
