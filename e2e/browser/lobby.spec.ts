import { openAs, player, strangers } from "../support/duel";
import { button, expect, tab, test } from "../support/test";

test("the lobby follows a match that is accepted, and one that is lost, elsewhere", async ({ server, device }) => {
  const [ada, bo] = [await player(server, "Ada"), await player(server, "Bo")];
  await strangers([ada, bo]);
  const page = await openAs(await device(), server, ada);
  await expect(page.getByRole("link", { name: "Return to your match" })).toBeVisible();
  await ada.ok("resign");
  const invited = await ada.ok("challenge_friend", { public_id: bo.session.publicId });
  ada.socket.close();
  await expect(page.getByRole("link", { name: "Still waiting" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Return to your match" })).toBeHidden();
  await expect(page.getByRole("banner")).toContainText("1338");

  await bo.ok("join_private_match", invited);
  expect((await bo.ok("challenge:open", invited)).open).toBe(false);
  await page.getByRole("link", { name: "Start your match with Bo" }).click();
  await expect(page.getByRole("heading", { name: "Choose your secret" })).toBeVisible();
});

test("every challenge shows, and challenging a challenger starts their match", async ({ server, device }) => {
  const [ada, bo, cy] = await Promise.all(["Ada", "Bo", "Cy"].map((name) => player(server, name)));
  const page = await openAs(await device(), server, ada);
  const code = page.getByLabel("Match code or friend code");
  await code.fill(bo.session.publicId.replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[digit]));
  await expect(code).toHaveAttribute("autocorrect", "off");
  for (const name of ["Leaderboard", "Play"]) await tab(page, name).click();
  for (const friend of [cy, bo]) await friend.ok("challenge_friend", { public_id: ada.session.publicId });
  const challenges = page.getByRole("paragraph").filter({ hasText: "challenges you" });
  await expect(challenges).toHaveText([/^Cy/, /^Bo/]);
  await page.getByRole("complementary").getByRole("button").first().click();
  await cy.next("challenge_declined");
  await expect(challenges).toHaveText([/^Bo/]);
  await button(page, "Challenge them").click();
  expect((await bo.next("match_found")).opponent_name).toBe("Ada");
});

test("a place in the queue is kept, and shown, on the other tabs", async ({ server, device }) => {
  const [ada, bo] = [await player(server, "Ada"), await player(server, "Bo")];
  const page = await openAs(await device(), server, ada);
  await button(page, "Find an opponent").click();
  await tab(page, "Leaderboard").click();
  await expect(page.getByText("Be the first")).toBeVisible();
  await expect(page.getByText("Finding an opponent…")).toBeVisible();
  await bo.ok("join_queue");
  await expect(page.getByRole("heading", { name: "Choose your secret" })).toBeVisible();
});

test("recovering asks before it erases a name, and the old device is told", async ({ server, device }) => {
  const [ada, bo] = [await player(server, "Ada"), await player(server, "Bo")];
  const { room_id } = await ada.ok("create_private_match");
  const old = await openAs(await device(), server, ada, `/${room_id}`);
  await expect(button(old, "Cancel the match")).toBeVisible();
  const page = await openAs(await device(), server, bo);
  await tab(page, "Profile").click();
  await page.getByLabel("Your name").fill("Bob");
  await page.getByText("I have a recovery code").click();
  await page.getByLabel("Recovery code").fill((await ada.ok("recovery:new")).code);
  for (const name of ["Play", "Profile"]) await tab(page, name).click();
  await expect(page.getByLabel("Your name")).toHaveValue("Bob");
  await page.getByLabel("Recovery code").press("Enter");
  await expect(page.getByText("This device has a profile, Bo.")).toBeVisible();
  await page.keyboard.press("Enter");
  expect((await bo.ok("profile:get")).name).toBe("Bo");

  await button(page, "Erase it, and recover mine").click();
  await expect(page.getByRole("banner")).toContainText("Ada");
  await expect(page.getByRole("link", { name: room_id })).toBeVisible();
  await expect(old.getByText("Your profile has moved to another device")).toBeVisible();
});
