// Large text, long names and shared names can all be read.

import { playRound } from "../support/client";
import { evening } from "../support/evening";
import { button, expect, hostPage, joinAs, tab, test, useCard } from "../support/test";

const SMALL = { viewport: { width: 360, height: 740 }, hasTouch: true };

/** As a phone's setting for larger text does. */
const doubleText = (page) => page.evaluate(() => Object.assign(document.documentElement.style, { fontSize: "200%" }));

/** The text of each element that is cut off, spills out of its box, or stands partly off the screen. */
function cutOff(selector) {
  const boxes = [...document.querySelectorAll(selector)].filter((box) => box.getClientRects().length > 0);
  const isCut = (box) => {
    const text = document.createRange();
    text.selectNodeContents(box);
    const [own, needed] = [box.getBoundingClientRect(), text.getBoundingClientRect()];
    const clips = getComputedStyle(box).overflow !== "visible";
    const tooTall =
      clips && box.scrollHeight > box.clientHeight + 0.3 * Number.parseFloat(getComputedStyle(box).fontSize);
    return needed.width > own.width + 1 || tooTall || own.left < -1 || own.right > innerWidth + 1;
  };
  return boxes.length === 0 ? [`no ${selector}`] : boxes.filter(isCut).map((box) => box.textContent);
}

async function expectWhole(page, selector, name) {
  await page.screenshot({ path: test.info().outputPath(`${name}.png`), animations: "disabled" });
  expect.soft(await page.evaluate(cutOff, selector), name).toEqual([]);
}

const CONTROLS =
  ".lun-key:not([aria-pressed=true]), [role=tab], [role=timer], .button, .choice button, .phase, h2:not(.unseen), .lun-tile b, .table";

test("text at 200% on a 360 px phone overlaps nothing", async ({ server, device }) => {
  const { room, joinUrl, host, gameId } = await server.room({ minPlayersForValidRound: 1, replayDurationRatio: 0 });
  const phone = await joinAs(await device(SMALL), joinUrl, "Christopher");
  await doubleText(phone);
  const other = await server.join(room, "Bo");
  await host.ok("game:start", { gameId });
  await button(phone, 13).click();
  await expectWhole(phone, CONTROLS, "pick");
  await playRound({ host, gameId }, [other], [2]);
  for (const name of ["Results", "Leaderboard", "History", "Admin"]) {
    await tab(phone, name).click();
    await expect(phone.getByText(/^(Loading|Connecting)…$/)).toHaveCount(0);
    await expectWhole(phone, CONTROLS, name);
  }
  const night = await evening(server, ["The Long Winded Wanderers Club"]);
  await useCard(phone, (await night.reaction()).codes[0].url);
  await expect(phone.getByText("Waiting for the round")).toBeVisible();
  await doubleText(phone);
  await expectWhole(phone, CONTROLS, "reaction");
  await hostPage(phone, night.joinUrl, night.host);
  await doubleText(phone);
  await expectWhole(phone, CONTROLS, "host");
});

test("at 1024×768, long names and shared names can be told apart", async ({ server, device }) => {
  const { room, joinUrl, host, gameId } = await server.room({ minPlayersForValidRound: 1, replayDurationRatio: 0 });
  const players = await server.joinAll(room, [
    "Christopher B",
    "Christopher M",
    "Maximiliane Sonnenschein",
    "Sam",
    "Sam",
  ]);
  const projector = await device({ viewport: { width: 1024, height: 768 } });
  await projector.goto(`${joinUrl}/screen`);
  const phone = await joinAs(await device(), joinUrl, "Sam");
  await expect(phone.locator(".who .name")).toHaveText("Sam #6");
  await expect(projector.locator(".lobby li").first()).toHaveText("Sam #6");
  await expectWhole(projector, "main .name", "lobby");

  await host.ok("game:start", { gameId });
  const rounds = [
    [1, 9, 9, 9, 9],
    [9, 2, 9, 9, 9],
    [9, 9, 9, 4, 9],
    [9, 9, 9, 9, 5],
    [9, 9, 3, 9, 9],
  ];
  for (const numbers of rounds) await playRound({ host, gameId }, players, numbers);
  await expect(projector.locator("aside .table .name")).toHaveText([/B$/, /M$/, /schein$/, "Sam #4", "Sam #5"]);
  await expectWhole(projector, "main .name, main .wide", "guessing");
  for (const [show, shown] of [
    ["results", ".lun-results"],
    ["history", ".lun-history"],
    ["leaderboard", ".lun-rankings"],
    ["scoreboard", ".standings"],
  ]) {
    await host.ok("room:screen", { show });
    await expect(projector.locator(shown)).toBeVisible();
    await expectWhole(projector, "main .name, main .wide", show);
  }
  await host.ok("game:finish", { gameId });
  await expect(projector.locator(".podium")).toBeVisible();
  await expectWhole(projector, "main .name, main .wide", "podium");
});
