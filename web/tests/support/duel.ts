// Digit Duel over the stock client.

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
