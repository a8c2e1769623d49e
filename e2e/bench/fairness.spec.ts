// How far the official time is from what an honest phone measured, behind links of every shape,
// beside what taking off half a round trip would have recorded for the same presses.

import { evening, react } from "../support/evening";
import { Network } from "../support/proxy";
import { expect, test } from "../support/test";

const ROUNDS = 60;
const TARGET_MS = 5;
/** Milliseconds to the phone, to the server, and of jitter added to each packet in each direction. */
const LINKS = [
  [0, 0, 0],
  [20, 20, 10],
  [75, 75, 20],
  [150, 150, 50],
  [310, 10, 40],
  [10, 310, 40],
];

let seed = 1;
function random() {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

test("fairness behind a delaying proxy", async ({ server }) => {
  const { host, reaction, phone } = await evening(
    server,
    LINKS.map((_, index) => `Link ${index}`),
  );
  const { gameId, codes } = await reaction({ rounds: ROUNDS, countdownMs: 500, holdMaxMs: 300 });
  const links = [];
  for (const [index, [toPhone, toServer, jitter]] of LINKS.entries()) {
    const network = await new Network(server.port).start();
    network.delay = { toPhone, toServer, jitter: () => random() * jitter };
    links.push({ network, phone: await phone(codes[index], { url: network.loopbackUrl }), ours: [], half: [] });
  }

  const rightWinners = { ours: 0, half: 0 };
  for (let round = 0; round < ROUNDS; round++) {
    const pressing = links.map((link) => react(link.phone, 200 + random() * 200));
    await host.ok("round:start", { gameId });
    const measured = await Promise.all(pressing);
    const [{ presses }, { entrants }] = [await host.ok("round:log", { gameId }), (await host.view()).staff.game];
    const logged = codes.map(({ teamId }) => presses.find((press) => press.teamId === teamId));
    const times = {
      ours: logged.map((press) => press.reactionTimeMs),
      half: logged.map((press, index) => press.evidence.elapsedMs - entrants[index].latency.median / 2),
    };
    const fastest = measured.indexOf(Math.min(...measured));
    for (const [rule, recorded] of Object.entries(times)) {
      for (const [index, link] of links.entries()) link[rule].push(Math.abs(recorded[index] - measured[index]));
      if (recorded[fastest] === Math.min(...recorded)) rightWinners[rule]++;
    }
  }
  for (const { network } of links) network.dispose();

  const summary = (errors) =>
    `${errors.toSorted((a, b) => a - b)[ROUNDS / 2].toFixed(1)} / ${Math.max(...errors).toFixed(1)}`;
  console.log(
    "| To the phone | To the server | Jitter each way | Parlour: median / worst error | Half a round trip: median / worst error |\n|---|---|---|---|---|",
  );
  for (const [index, { ours, half }] of links.entries())
    console.log(`| ${LINKS[index].join(" | ")} | ${summary(ours)} | ${summary(half)} |`);
  console.log(
    `The fastest finger won ${rightWinners.ours} of ${ROUNDS} rounds, and by half a round trip would have won ${rightWinners.half}.`,
  );
  expect(Math.max(...links.flatMap(({ ours }) => ours))).toBeLessThanOrEqual(TARGET_MS);
});
