// A hall behind one slow link. One phone is Chromium. The others fetch the same files, and run the pages' own
// connection code. The host is on the server's own machine.

import { Agent, get } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { button, expect, tab, test } from "../support/test";
import { connectionCode } from "./page-code";
import { SharedLink } from "./shared-link";

const ROOT = join(import.meta.dirname, "../..");
const PHONES = Number(process.env.PHONES ?? 1000);
const [ARRIVING_MS, PICKING_MS, PATIENCE_MS] = [20_000, 10_000, 45_000];
/** The most seconds until the last phone has the reveal, or the next round, by Mbit/s. */
const TARGETS = new Map([
  [10, 1.5],
  [2, 6],
]);

const seconds = (since) => Math.round((performance.now() - since) / 100) / 10;

/** The seconds until all the phones are `done`, or else how many were when time ran out. */
async function untilAll(phones, done, start = performance.now(), patience = PATIENCE_MS) {
  while (!phones.every(done)) {
    if (performance.now() - start > patience) return `${phones.filter(done).length} in ${patience / 1000}`;
    await sleep(20);
  }
  return seconds(start);
}

/** Each on a connection of its own, but for the first, as a browser would. */
async function fetchFiles(port, [first, ...rest]) {
  const agent = new Agent({ keepAlive: true, maxSockets: 6 });
  const fetchOne = (path) =>
    new Promise((done) => {
      const options = { host: "127.0.0.1", port, path, agent, headers: { "Accept-Encoding": "gzip" } };
      get(options, (response) => response.resume().on("close", done)).on("error", done);
    });
  if (first) await fetchOne(first);
  await Promise.all(rest.map(fetchOne));
  agent.destroy();
}

for (const [release, folder, binary] of [
  ["This release", ROOT, undefined],
  ["First release", join(ROOT, "target/first-release"), join(ROOT, "target/first-release/target/release/parlour")],
]) {
  for (const queue of [1000, 100]) {
    test(`${release}, behind a queue of ${queue} packets`, async ({ unstarted, device }) => {
      unstarted.binary = binary ?? unstarted.binary;
      const server = await unstarted.start();
      const { room, host, gameId } = await server.room({
        minPlayersForValidRound: 1,
        guessingDurationSeconds: 600,
        revealDurationSeconds: 600,
      });
      await host.ok("game:start", { gameId });
      const [link, openPage] = [
        await new SharedLink(server.port, queue, 10).start(),
        await connectionCode(join(folder, "web")),
      ];
      const [figures, phones] = [{}, []];
      try {
        const [browser, files] = [await device(), []];
        let browserSockets = 0;
        browser.on("request", (request) => files.push(new URL(request.url()).pathname));
        browser.on("websocket", (socket) =>
          socket.on("framereceived", ({ payload }) => (browserSockets += payload.startsWith('42["session"'))),
        );
        await browser.goto(`http://classroom.test:${link.port}/r/${room}`);
        await browser.getByLabel("Your name").fill("Ada");
        await browser.keyboard.press("Enter");
        await button(browser, 7).tap();
        await expect(browser.getByText("Your pick: 7")).toBeVisible();
        figures["To the first pick, kB"] = link.bytesToPhones / 1000;
        const firstFiles = files.splice(0);
        await sleep(2000);
        const laterFiles = files.splice(0);

        const start = performance.now();
        const arrive = async (phone, index) => {
          await sleep((index / PHONES) * ARRIVING_MS);
          await fetchFiles(link.port, firstFiles);
          const { RoomLink, enterRoom, shut } = openPage(link.port);
          // The first release is given the name of the command, and this one a function that sends it.
          const enter = enterRoom ? (link) => enterRoom(link, "room:join", { room }) : "room:join";
          Object.assign(phone, { page: new RoomLink(room, enter), shut });
          phone.page.hear("session", () => phone.sessions++);
          const name = `Student number ${index}`;
          // The player presses Join until it works.
          while (
            !phone.gone &&
            !(await (enterRoom ? phone.page.enter("room:join", { name }) : phone.page.enter({ name }))).ok
          )
            await sleep(1000);
          await fetchFiles(link.port, laterFiles);
          phone.ready = true;
        };
        phones.push(...Array.from({ length: PHONES - 1 }, () => ({ sessions: 0 })));
        phones.forEach(arrive);
        const round = (phone) => phone.page?.view.value?.game.round;
        figures["All have joined, s"] = await untilAll(phones, (phone) => phone.ready && round(phone), start, 150_000);

        let number = 1;
        for (const [megabits, target] of TARGETS) {
          link.megabits = megabits;
          const [bytes, at] = [link.bytesToPhones, `${megabits} Mbit/s`];
          await Promise.all(
            phones.map(async ({ page }, index) => {
              await sleep((index / PHONES) * PICKING_MS);
              await page?.send("pick", { gameId, round: number, number: 1 + (index ** 2 % 47), tap: Date.now() });
            }),
          );
          for (const [what, shownTab, has] of [
            ["the reveal", "Results", (phone) => round(phone)?.phase === "reveal"],
            ["the next round", "Pick", (phone) => round(phone)?.number > number],
          ]) {
            const sentAt = performance.now();
            await host.ok("game:next", { gameId });
            const shown = tab(browser, shownTab)
              .and(browser.locator("[aria-selected=true]"))
              .waitFor({ timeout: PATIENCE_MS });
            const inBrowser = shown.then(
              () => seconds(sentAt),
              () => "never",
            );
            const last = await untilAll(phones, has, sentAt);
            figures[`${at}: the last has ${what}, s`] = last;
            figures[`${at}: Chromium has ${what}, s`] = await inBrowser;
            if (!binary) expect.soft(last, `${at}, ${what}`).toBeLessThanOrEqual(target);
            await sleep(2000);
          }
          number++;
          if (megabits === 10) {
            figures["To a phone for the round, kB"] = Math.round((link.bytesToPhones - bytes) / PHONES) / 1000;
            if (queue === 1000) {
              const before = link.bytesToPhones;
              await sleep(60_000);
              figures["To an idle phone in a minute, kB"] = Math.round((link.bytesToPhones - before) / PHONES) / 1000;
            }
          }
        }
        const dropped = [...phones.map(({ sessions }) => sessions), browserSockets].map((count) =>
          Math.max(0, count - 1),
        );
        const stillOut = phones.filter(({ page, sessions }) => sessions > 0 && !page.online.value).length;
        Object.assign(figures, {
          "Sockets replaced": dropped.reduce((sum, count) => sum + count),
          "Phones offline at the end": stillOut,
        });
        if (!binary) expect.soft(figures["Sockets replaced"]).toBe(0);
      } finally {
        console.log(figures);
        for (const phone of phones) {
          phone.gone = true;
          phone.page?.close();
          phone.shut?.();
        }
        link.dispose();
      }
    });
  }
}
