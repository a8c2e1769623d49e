import { button, expect, joinAs, LAPTOP, secondsLeft, signIn, tapNumber, test } from "../support/test";

test("pages on both nodes play on through the death of the room's owner", async ({ cluster, device }) => {
  const [owner, other] = await cluster.start(["--trusted-proxies", "127.0.0.1"]);
  const balanced = (await cluster.balance()).replace("127.0.0.1", "classroom.test");
  const { room, gameId, host, passphrase } = await owner.room({ minPlayersForValidRound: 1, replayDurationRatio: 0 });
  const ada = await joinAs(await device(), `${other.publicUrl}/r/${room}`, "Ada");
  const bo = await joinAs(await device(), `${balanced}/r/${room}`, "Bo");
  const desk = await signIn(await device(LAPTOP), `${balanced}/r/${room}`, passphrase);
  // The balancer has put one of its two pages on the owner.
  expect(await owner.metric("connections")).toBeGreaterThan(1);
  await host.ok("game:start", { gameId });
  await tapNumber(ada, 7);
  await tapNumber(bo, 4);

  const before = await secondsLeft(ada);
  await owner.stop();
  await tapNumber(ada, 5);
  expect(before - (await secondsLeft(ada))).toBeLessThanOrEqual(3);
  await expect(bo.getByText("Offline")).toBeHidden();
  await expect(bo.getByText("Your pick: 4")).toBeVisible();
  await button(desk, "Reveal now").click();
  await expect(ada.getByRole("heading", { name: "Bo wins!" })).toBeVisible();
});
