import { autoplay, guess, lockIn, named, player } from "../support/duel";
import { evening } from "../support/evening";
import { button, expect, joinAs, PHONE, pressOnGo, secondsLeft, tab, tapNumber, test, useCard } from "../support/test";

async function runningRoom(server, settings = {}) {
  const lesson = await server.room({ minPlayersForValidRound: 1, ...settings });
  await lesson.host.ok("game:start", { gameId: lesson.gameId });
  return lesson;
}

test("two taps from QR code to first pick", async ({ server, device }) => {
  const { joinUrl } = await runningRoom(server);
  const phone = await device();
  await phone.goto(joinUrl);
  await expect(phone.getByLabel("Your name")).toBeFocused();
  await phone.keyboard.type("Łucja");
  await button(phone, "Join").tap();
  await button(phone, 7).tap();
  await expect(phone.getByText("Your pick: 7")).toBeVisible();
});

test("a typed code, a wrong one, a blank name, and the way back", async ({ server, device }) => {
  const { room } = await server.room();
  const phone = await device();
  await phone.goto(server.publicUrl);
  await phone.getByLabel("Room code").fill("aaaaaa");
  await phone.keyboard.press("Enter");
  await expect(phone.getByText("No room has that code")).toBeVisible();
  await phone.getByRole("link", { name: "Type a code" }).click();
  await phone.getByLabel("Room code").fill(` ${room.toLowerCase()} `);
  await phone.keyboard.press("Enter");
  await phone.getByLabel("Your name").fill("     ");
  await phone.keyboard.press("Enter");
  await expect(phone.getByRole("alert")).toContainText("The name is blank");
  await joinAs(phone, phone.url(), "李");

  await phone.goto(server.publicUrl);
  await phone.getByRole("link", { name: "Play", exact: true }).click();
  await phone.getByRole("button", { name: "李" }).click();
  await phone.getByLabel("Your name").fill("Li");
  await button(phone, "Change name").click();
  await expect(phone.getByRole("heading", { name: "Li Change name" })).toBeVisible();
});

test("a silent stall is admitted, nothing unconfirmed looks confirmed, and the phone catches up", async ({
  server,
  network,
  device,
}) => {
  const { room, host, gameId } = await runningRoom(server);
  const phone = await joinAs(await device(), `${network.url}/r/${room}`, "Ada");
  await tapNumber(phone, 7);

  network.stall();
  await button(phone, 3).click();
  await expect(phone.getByText("Offline")).toBeVisible({ timeout: 5000 });
  await expect(phone.getByText("Sending 3… Your 7 still stands.")).toBeVisible();
  await phone.waitForTimeout(15_000);
  await expect(button(phone, 3)).toHaveAttribute("aria-pressed", "false");
  network.recover();
  await expect(phone.getByText("Your pick: 3")).toBeVisible();

  // This time the round closes before the tap gets through.
  network.stall();
  await button(phone, 1).click();
  await host.ok("game:next", { gameId });
  network.recover();
  await expect(phone.getByText("1 did not count Your 3 still stands.")).toBeVisible();
  await expect(tab(phone, "Results")).toHaveAttribute("aria-selected", "true");
});

test("after a change of network, with the old socket half open, it is back in its seat", async ({
  server,
  network,
  device,
}) => {
  const { room, host } = await runningRoom(server);
  const phone = await joinAs(await device(), `${network.url}/r/${room}`, "Ada");
  await tapNumber(phone, 7);
  network.switchOver();
  await phone.evaluate(() => dispatchEvent(new Event("online")));
  await tapNumber(phone, 2);
  expect((await host.view()).live).toMatchObject({ present: 1, game: { picked: 1, playing: 1 } });
});

for (const upgrades of ["refuse", "swallow"]) {
  test(`it plays behind a proxy that will ${upgrades} WebSocket upgrades`, async ({ server, network, device }) => {
    network.upgrades = upgrades;
    const { room, host, gameId } = await runningRoom(server, { replayDurationRatio: 0 });
    const phone = await joinAs(await device(), `${network.url}/r/${room}`, "Ada");
    await tapNumber(phone, 4);
    await host.ok("game:next", { gameId });
    await expect(phone.getByRole("heading", { name: "You win!" })).toBeVisible();
  });
}

test("a reaction press counts behind a proxy that refuses WebSocket upgrades", async ({ server, network, device }) => {
  network.upgrades = "refuse";
  const { room, host, reaction } = await evening(server, ["Owls"]);
  const { gameId, codes } = await reaction({ countdownMs: 500, maxTimeMs: 30_000 });
  const phone = await device();
  await useCard(phone, `${network.url}/play/${codes[0].code}?room=${room}`);
  await host.next("team:connected");
  await expect(phone.getByText("Owls").first()).toBeVisible();
  await host.ok("round:start", { gameId });
  await pressOnGo(phone, 150);
  expect((await host.next("game:results")).results).toMatchObject([{ timedOut: false, falseStart: false }]);
});

test("a duel's guess counts behind a proxy that refuses WebSocket upgrades", async ({ server, network, device }) => {
  network.upgrades = "refuse";
  const bo = autoplay(await player(server, "Bo"));
  const { room_id } = await bo.ok("create_private_match");
  const phone = await named(await device(), `${network.url}/duel/${room_id}`, "Ada");
  await lockIn([phone]);
  await guess(phone, "1234");
  await expect(phone.getByRole("heading", { name: "You win!" })).toBeVisible();
});

test("a clock that is ten minutes out shows everyone's countdown", async ({ server, device }) => {
  const { joinUrl, host } = await runningRoom(server);
  const { endsAt } = await host.next("round:open");
  const phone = await device();
  await phone.addInitScript(() => {
    const now = Date.now;
    Date.now = () => now() + 600_000;
  });
  await joinAs(phone, joinUrl, "Ada");
  await expect.poll(async () => Math.abs((await secondsLeft(phone)) - (endsAt - Date.now()) / 1000)).toBeLessThan(1.2);
});

test("a browser whose storage throws still plays, and keeps its seat through a restart", async ({ server, device }) => {
  const { joinUrl } = await runningRoom(server);
  const phone = await device();
  await phone.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new Error("denied");
        },
      });
    }
  });
  await joinAs(phone, joinUrl, "Ada");
  await server.stop();
  await server.start();
  await tapNumber(phone, 5);
});

test("a page from another build reloads itself, once", async ({ server, device }) => {
  const { room } = await server.room();
  const phone = await device();
  let loads = 0;
  const url = `${server.url}/r/${room}`;
  await phone.addInitScript(() =>
    document.addEventListener("DOMContentLoaded", () =>
      document.querySelector("meta[name=build]").setAttribute("content", "old"),
    ),
  );
  phone.on("request", (request) => request.url() === url && loads++);
  await phone.goto(url);
  await expect.poll(() => loads).toBe(2);
  await phone.getByLabel("Your name").fill("Ada");
  await phone.keyboard.press("Enter");
  await expect(tab(phone, "Pick")).toBeVisible();
  expect(loads).toBe(2);
});

test("buttons stay 44 px on the narrowest phone, take ten columns on a tablet, and give way to a keypad", async ({
  server,
  device,
}) => {
  const { joinUrl, host, gameId } = await runningRoom(server);
  const phone = await joinAs(await device({ ...PHONE, viewport: { width: 320, height: 568 } }), joinUrl, "Ada");
  const box = (number) => button(phone, number).boundingBox();
  expect(Math.min((await box(1)).width, (await box(1)).height)).toBeGreaterThanOrEqual(44);
  await phone.setViewportSize({ width: 1024, height: 768 });
  expect([(await box(10)).y, (await box(11)).x]).toEqual([(await box(1)).y, (await box(1)).x]);

  await host.ok("game:configure", { gameId, settings: { maxNumber: 500 } });
  await host.ok("game:next", { gameId });
  await expect(phone.getByLabel("A number from 1 to 500")).toBeVisible();
  for (const key of [5, 0, 1]) await button(phone, key).click();
  await expect(button(phone, "Pick")).toBeDisabled();
  for (const key of ["Delete a digit", 0, "Pick"]) await button(phone, key).click();
  await expect(phone.getByText("Your pick: 500")).toBeVisible();
});

test("a tap that was stuck in an abandoned connection does not replace a later one", async ({
  server,
  network,
  device,
}) => {
  const { room, host, gameId } = await runningRoom(server);
  const phone = await joinAs(await device(), `${network.url}/r/${room}`, "Ada");
  network.switchOver();
  await tapNumber(phone, 7);
  await tapNumber(phone, 9);
  const stuck = [...network.abandoned];
  for (const socket of stuck) socket.resume();
  await expect.poll(() => stuck.every((socket) => socket.destroyed || socket.readableLength === 0)).toBe(true);
  await phone.waitForTimeout(300);
  await host.ok("game:next", { gameId });
  expect((await host.next("round:reveal")).winningNumber).toBe(9);
});
