// How hard the projector's and the host's pages work through a round, with a class and with a crowd.

import { setTimeout as sleep } from "node:timers/promises";
import { expect, LAPTOP, PROJECTOR, signIn, test } from "../support/test";

const PICKING_MS = 10_000;
const REVEAL_MS = 10_000;

/** Gives a function that stops watching, and gives the figures. */
async function watch(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const metric = async (name) =>
    (await session.send("Performance.getMetrics")).metrics.find((metric) => metric.name === name).value;
  await page.evaluate(() => {
    window.stamps = [];
    const note = (time) => window.stamps.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
  });
  const busyBefore = await metric("TaskDuration");
  return async () => {
    const [stamps, elements] = await page.evaluate(() => [window.stamps, document.querySelectorAll("*").length]);
    const seconds = (stamps.at(-1) - stamps[0]) / 1000;
    const gaps = stamps.slice(1).map((stamp, index) => stamp - stamps[index]);
    const busy = (100 * ((await metric("TaskDuration")) - busyBefore)) / seconds;
    const slow = gaps.sort((a, b) => a - b)[Math.floor(gaps.length * 0.99)];
    return [gaps.length / seconds, slow, busy, elements].map(Math.round);
  };
}

test("the projector and the host's page", async ({ unstarted, device }) => {
  const server = await unstarted.start(["--no-rate-limits"]);
  console.log("| Page | Players | Frames a second | Frame, 99%, ms | Main thread busy, % | Elements |");
  console.log("|---|---:|---:|---:|---:|---:|");
  for (const size of [30, 5000]) {
    const settings = { maxNumber: size, guessingDurationSeconds: 600, revealDurationSeconds: REVEAL_MS / 1000 + 2 };
    const { room, joinUrl, host, gameId, passphrase } = await server.room(settings);
    const players = [];
    while (players.length < size) {
      const names = Array.from({ length: Math.min(100, size) }, (_, index) => `Pupil ${players.length + index}`);
      players.push(...(await Promise.all(names.map((name) => server.join(room, name)))));
    }
    await host.ok("game:start", { gameId });
    for (const [round, name] of ["Projector", "Host"].entries()) {
      const page = await device(name === "Host" ? LAPTOP : PROJECTOR);
      await (name === "Host" ? signIn(page, joinUrl, passphrase) : page.goto(`${joinUrl}/screen`));
      await expect(page.getByRole("timer").first()).toBeVisible();
      const stop = await watch(page);
      const pick = async (player, index) => {
        await sleep((PICKING_MS * index) / size);
        await player.ok("pick", { round: round + 1, number: 1 + (((index * index) % 7919) % Math.ceil(size / 3)) });
      };
      await Promise.all(players.map(pick));
      await host.ok("game:next", { gameId });
      await sleep(REVEAL_MS);
      console.log(`| ${name} | ${size} | ${(await stop()).join(" | ")} |`);
      await page.close();
      await expect.poll(async () => (await host.view()).game.round.number).toBe(round + 2);
    }
    await host.ok("game:finish", { gameId });
  }
});
