import { named } from "../support/duel";
import { button, expect, LAPTOP, signIn, tab, test } from "../support/test";

const SQUARE = { viewport: { width: 1024, height: 768 } };

async function tournament(server, settings, names) {
  const { host, room, gameId: unused, ...rest } = await server.room();
  await host.ok("game:remove", { gameId: unused });
  const { gameId } = await host.ok("game:add", { type: "duel", name: "Duel", settings });
  const pupils = await server.joinAll(room, names);
  await host.ok("game:start", { gameId });
  return { ...rest, host, gameId, pupils };
}

test("the host sees that a finalist is away, and the one who is there is champion", async ({ server, device }) => {
  const { joinUrl, passphrase, pupils } = await tournament(server, { format: "knockout" }, ["Ada", "Bo"]);
  await pupils[0].ok("set_secret", { number: "1234" });
  pupils[0].socket.close();
  const host = await signIn(await device(LAPTOP), joinUrl, passphrase);
  await expect(host.getByText("Away: Ada")).toBeVisible();
  await button(host, "End this round").click();
  await expect(host.getByText("1 player is away and has made no guess, and loses.")).toBeVisible();
  await button(host, "Yes, end this round").click();
  expect(await pupils[1].next("game_over")).toMatchObject({ winner_id: pupils[1].seatId, reason: "forfeit" });
});

test("long names are told apart, and a finished tournament promises nothing", async ({ server, device }) => {
  const names = [..."BMKTRSAE"].map((initial) => `Christopher ${initial}`);
  const { host, gameId, joinUrl } = await tournament(server, { format: "knockout" }, names);
  const projector = await device(SQUARE);
  await projector.goto(`${joinUrl}/screen`);
  await expect(projector.getByText("4 of 4 matches")).toBeVisible();
  const cutShort = (ends) =>
    ends.filter(
      (end) =>
        end.getBoundingClientRect().right > end.closest("p").getBoundingClientRect().right ||
        end.scrollWidth > end.clientWidth,
    ).length;
  const initials = projector.getByText(/^\s*[A-Z]$/);
  await expect(initials).toHaveCount(16);
  expect(await initials.evaluateAll(cutShort)).toBe(0);

  await host.ok("game:finish", { gameId });
  await expect(projector.getByText("void", { exact: true })).toHaveCount(8);
  await expect(projector.getByRole("main")).not.toContainText(/\?|Final|draw/);
  const late = await named(await device(), joinUrl, "Late");
  await tab(late, "Match").click();
  await expect(late.getByText("The tournament is over.")).toBeVisible();
});
