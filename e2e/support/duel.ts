// Digit Duel over the stock client, and in a browser.

import { button, expect } from "./test";

export async function player(server, name, options = {}) {
  const client = await server.connect(options);
  await client.ok("profile:set", { name });
  return client;
}

/** Sets both secrets, and gives the players in the order in which they move. */
export async function begin(players, secrets = ["0123", "4567"]) {
  for (const [index, client] of players.entries()) {
    const found = await client.next("match_found");
    Object.assign(client, { index: found.player_index, match: found.match_id, secret: secrets[index] });
    await client.ok("set_secret", { number: client.secret });
  }
  const [{ active_player_index }] = await Promise.all(players.map((client) => client.next("turn_update")));
  return players[0].index === active_player_index ? players : players.toReversed();
}

export async function friends(server, settings = {}, secrets = undefined, options = {}) {
  const players = [await player(server, "Ada", options), await player(server, "Bo", options)];
  const { room_id } = await players[0].ok("create_private_match", { settings });
  await players[1].ok("join_private_match", { room_id });
  return await begin(players, secrets);
}

export async function strangers(players, settings = {}) {
  for (const client of players) await client.ok("join_queue", { difficulty: "easy", digits: 4, ...settings });
  return await begin(players);
}

/** The same device on a new connection, back in its match. */
export async function returning(server, { token, match, index, secret }) {
  const client = await server.connect({ token });
  await client.ok("join_private_match", { room_id: match });
  return Object.assign(client, { match, index, secret });
}

/** Plays every match that it is given. Its secret is always 1234, which it guesses at its own `solvesAt`th try. */
export function autoplay(client, solvesAt) {
  let [me, tries] = [0, 0];
  client.socket.on("match_found", ({ player_index }) => {
    [me, tries] = [player_index, 0];
    client.socket.emit("set_secret", { number: "1234" }, () => {});
  });
  client.socket.on("turn_update", ({ active_player_index, turn }) => {
    if (active_player_index !== me) return;
    tries++;
    client.socket.emit("submit_guess", { number: tries === solvesAt ? "1234" : `${tries % 10}357`, turn }, () => {});
  });
  return client;
}

/** A browser at the lobby, or at a match's link, with a name given. */
export async function named(page, url, name) {
  await page.goto(url);
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  return page;
}

export async function tapOut(page, digits, submit) {
  for (const digit of digits) await button(page, digit).tap();
  await button(page, submit).tap();
}

/** Locks in both secrets, and gives the pages in the order in which they move. */
export async function lockIn(pages, secrets = ["0123", "4567"]) {
  for (const [index, page] of pages.entries()) {
    await expect(page.getByRole("heading", { name: "Choose your secret" })).toBeVisible();
    await tapOut(Object.assign(page, { secret: secrets[index] }), secrets[index], "Lock it in");
  }
  for (const page of pages) await expect(page.getByText(/Your turn|is thinking/)).toBeVisible();
  return (await pages[0].getByText("Your turn").isVisible()) ? pages : pages.toReversed();
}

export async function guess(page, digits) {
  const made = page.getByRole("list", { name: "Your guesses" }).getByRole("listitem");
  await expect(page.getByText(/Your turn|One guess to draw/)).toBeVisible();
  const before = await made.count();
  await tapOut(page, digits, "Guess it");
  await expect(made.nth(before).or(page.getByRole("region", { name: "Result" }))).toBeVisible();
}

/** Opens a page of the duel lobby on the device that a client stands for. */
export async function openAs(page, server, client, path = "") {
  await page.addInitScript((token) => localStorage.setItem("parlour.token", token), client.token);
  await page.goto(`${server.publicUrl}/duel${path}`);
  return page;
}

/** A page and a client in a match that has begun, with the page to move. Their secrets are 0123… and 9876…. */
export async function pageToMove(page, server, digits = 4, names = ["Ada", "Bo"]) {
  const [ada, bo] = [await player(server, names[0]), await player(server, names[1])];
  const { room_id } = await ada.ok("create_private_match", { settings: { digits, hints: "positions" } });
  await bo.ok("join_private_match", { room_id });
  const secrets = ["0123456789", "9876543210"].map((secret) => secret.slice(0, digits));
  if ((await begin([ada, bo], secrets))[0] === bo) await bo.ok("submit_guess", { number: "5".repeat(digits) });
  await openAs(page, server, ada, `/${room_id}`);
  await expect(page.getByText("Your turn")).toBeVisible();
  ada.socket.close();
  return bo;
}

/** The text that is cut off at the side, or is wider than its tile or key. */
export function cramped(page) {
  return page.evaluate(() => {
    const boxes = document.querySelectorAll(
      ".app-bar, .tab-panel, .duel-scroll, .button, .choice, .duel-player, .duel-key, .duel-tiles span, .duel-slots span, " +
        ".duel-figures div, .duel-past, .card",
    );
    const spilt = [...boxes].filter((box) => box.scrollWidth > box.clientWidth + 1);
    return spilt.map((box) => `${box.className}: ${box.textContent.slice(0, 30)}`);
  });
}
