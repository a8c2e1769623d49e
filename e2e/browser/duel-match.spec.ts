import { cramped, pageToMove } from "../support/duel";
import { button, doubleTap, expect, tab, test } from "../support/test";

test("keys take a second tap, and the winning guess does not", async ({ server, device }) => {
  const page = await device();
  const bo = await pageToMove(page, server);
  await button(page, "Notes").click();
  await doubleTap(button(page, "7, not marked"), 120);
  await expect(button(page, "7, in the secret")).toBeVisible();
  await button(page, "Guess").click();
  await doubleTap(button(page, "9"), 120);
  await expect(page.getByLabel("Your guess", { exact: true })).toHaveValue("99");
  await doubleTap(button(page, "Delete a digit"), 120);
  await expect(page.getByLabel("Your guess", { exact: true })).toHaveValue("");

  for (const gap of [120, 300]) {
    await page.getByLabel("Your guess", { exact: true }).fill("٩۸７6");
    // Had the second tap asked for a rematch, this would accept it.
    await doubleTap(button(page, "Guess it"), gap);
    await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
    await expect(button(page, "Rematch")).toBeVisible();
    await bo.ok("rematch");
    await button(page, "Accept the rematch").click();
    await bo.ok("set_secret", { number: "9876" });
    await page.getByLabel("Your secret").fill("0123");
    await page.keyboard.press("Enter");
    await expect(page.getByText(/Your turn|is thinking/)).toBeVisible();
    await bo.send("submit_guess", { number: "5555" });
    await expect(page.getByText("Your turn")).toBeVisible();
  }
});

test("what is typed, and the chat, outlast tabs, a reload and a rematch", async ({ server, device }) => {
  const page = await device();
  const bo = await pageToMove(page, server);
  const message = page.getByLabel("Message", { exact: true });
  await page.keyboard.type("98");
  await button(page, "Chat").click();
  await message.fill("well pl");
  await page.reload();
  await expect(page.getByLabel("Your guess", { exact: true })).toHaveValue("98");
  await bo.ok("chat_message", { text: "good game" });
  await bo.ok("resign");
  bo.socket.close();
  await expect(page.getByText("Bo has left.")).toBeVisible();
  await expect(button(page, "Rematch")).toBeHidden();

  const back = await server.connect({ token: bo.token });
  await back.ok("join_private_match", { room_id: bo.match });
  await expect(button(page, "Rematch")).toBeVisible();
  await button(page, "Chat (1)").click();
  await back.ok("rematch");
  await expect(page.getByText("Bo wants a rematch!")).toBeVisible();
  const translated = await page.getByRole("log").evaluate((log) => {
    const copy = log.cloneNode(true);
    for (const kept of copy.querySelectorAll("[translate=no]")) kept.remove();
    return copy.textContent;
  });
  expect(translated).toContain("resigned");
  expect(translated).not.toMatch(/Ada|Bo|5555/);
  await button(page, "Accept the rematch").click();
  await expect(page.getByRole("heading", { name: "Choose your secret" })).toBeVisible();
  await button(page, "Chat").click();
  await expect(page.getByRole("log")).toContainText("good game");
  await expect(message).toHaveValue("well pl");
  await button(page, "Send").click();
  await expect(message).toHaveValue("");
});

test("ten digits fit a small phone with text at 200%, and the replay says who won", async ({ server, device }) => {
  const page = await device({ viewport: { width: 360, height: 740 }, hasTouch: true, reducedMotion: "reduce" });
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => document.documentElement.style.setProperty("font-size", "200%")),
  );
  const bo = await pageToMove(page, server, 10);
  const fits = async (shown) => {
    await expect(shown).toBeVisible();
    expect(await cramped(page)).toEqual([]);
  };
  await page.keyboard.type("8888888888");
  await fits(button(page, "Guess it"));
  await page.keyboard.press("Enter");
  await fits(page.getByText("is thinking"));
  await bo.ok("submit_guess", { number: "0123456789" });
  await fits(page.getByRole("heading", { name: "You lose" }));
  await page.getByRole("link", { name: "Go to the lobby" }).click();
  await fits(button(page, "Find an opponent"));
  await tab(page, "Profile").click();
  await fits(page.getByRole("button", { name: "Lost" }));
  await page.getByRole("button", { name: "Lost" }).click();
  await fits(page.getByRole("heading", { name: "Bo won" }));
  const secretOf = (label) => page.locator(".duel-reveal", { hasText: label }).getByRole("img");
  await expect(secretOf("Bo")).toHaveText("9876543210");
  await expect(secretOf("Your secret")).toHaveText("0123456789");
});
