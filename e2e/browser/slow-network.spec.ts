// Slow is not dead, and dead is admitted.

import { playRound } from "../support/client";
import { button, expect, joinAs, tab, tapNumber, test } from "../support/test";

async function seated(server, network, device, settings = {}) {
  const lesson = await server.room({ minPlayersForValidRound: 1, ...settings });
  const [phone, sent] = [await device(), []];
  phone.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  await joinAs(phone, `${network.url}/r/${lesson.room}`, "Ada");
  await lesson.host.ok("game:start", { gameId: lesson.gameId });
  return { ...lesson, phone, signIns: () => sent.filter((packet) => packet.startsWith("40")).length };
}

test("behind a round trip of 7 s a pick is confirmed, on the same socket", async ({ server, network, device }) => {
  const { phone, signIns } = await seated(server, network, device);
  await tapNumber(phone, 7);
  Object.assign(network.delay, { toPhone: 3500, toServer: 3500 });
  await button(phone, 3).click();
  await expect(phone.getByText("Offline")).toBeVisible();
  await expect(phone.getByText("Your pick: 3")).toBeVisible();
  await tapNumber(phone, 4);
  expect(signIns()).toBe(1);
});

test("a reveal that is overdue is admitted, and a dead socket is replaced unasked", async ({
  server,
  network,
  device,
}) => {
  const { phone, host, signIns } = await seated(server, network, device, { guessingDurationSeconds: 5 });
  await tapNumber(phone, 7);
  network.switchOver();
  await host.next("round:reveal");
  await expect(phone.getByText("Offline")).toBeVisible();
  await expect(tab(phone, "Results")).toHaveAttribute("aria-selected", "true");
  expect(signIns()).toBe(2);
});

test("a tab fetches what it shows, and keeps it up to date through a restart", async ({ server, network, device }) => {
  const lesson = await seated(server, network, device, { replayDurationRatio: 0 });
  const { phone, host, gameId, room } = lesson;
  const players = await server.joinAll(
    room,
    Array.from({ length: 60 }, (_, index) => `Student number ${index}`),
  );
  await playRound(
    lesson,
    players,
    players.map((_, index) => (index ? 2 + (index % 9) : 1)),
  );
  await tab(phone, "Results").click();
  await expect(phone.getByText("Student number 9", { exact: true })).toBeHidden();
  await button(phone, "Show names").click();
  await expect(phone.getByText("Student number 9", { exact: true })).toBeVisible();

  await tab(phone, "Leaderboard").click();
  await expect(phone.getByRole("row").nth(1)).toContainText("Student number 0");
  await server.stop();
  await server.start();
  const again = await server.connect({ token: host.token });
  await again.ok("room:host", { room });
  await again.ok("seat:rename", { seatId: players[0].seatId, name: "Bo" });
  await expect(phone.getByRole("row").nth(1)).toContainText("Bo");
  await again.ok("game:finish", { gameId });
  await tab(phone, "History").click();
  await expect(phone.getByRole("cell", { name: "Bo" })).toBeVisible();
});
