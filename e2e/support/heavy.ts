// Rooms and matches that are slow to make by playing, for the tests and the benchmark of bounded work.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { friends } from "./duel";
import { PYTHON } from "./server";

/** Stops the server, changes its database, and starts it again. */
export async function withSql(server, statements) {
  for (const client of server.clients.splice(0)) client.socket.close();
  await server.stop("SIGTERM");
  const script = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])";
  execFileSync(PYTHON, ["-c", script, join(server.data, "parlour.db"), statements]);
  await server.start();
}

export const countTo = (last) => `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${last})`;

/** One round is played, and its record is copied. Gives the room, and its host on a new connection. */
export async function longLesson(server, players, rounds) {
  const { room, host, gameId } = await server.room();
  await host.ok("game:start", { gameId });
  const play = async (index) => {
    const player = await server.join(room, `Student number ${index}`);
    await player.ok("pick", { round: 1, number: 1 + (index % 50) });
  };
  for (let first = 0; first < players; first += 100)
    await Promise.all(Array.from({ length: 100 }, (_, index) => play(first + index)));
  for (const _ of ["reveal", "open"]) await host.ok("game:next", { gameId });
  await host.ok("game:finish", { gameId });
  const copy =
    "SELECT room, game, number + i, rehearsed, json_set(data, '$.outcome.round', number + i) FROM results, n";
  await withSql(server, `${countTo(rounds - 1)} INSERT INTO results (room, game, number, rehearsed, data) ${copy}`);
  return { room, gameId, host: await server.connect({ token: host.token }) };
}

/** A player whose match has just ended. Matches with the same `seed` have the same guesses. */
export async function afterMatch(server, digits, guesses, seed) {
  const secrets = ["0123456789", "9876543210"].map((secret) => secret.slice(0, digits));
  const players = await friends(
    server,
    { digits, maxGuesses: guesses, difficulty: "easy", hints: "positions" },
    secrets,
  );
  for (let turn = 0; turn < 2 * guesses; turn++) {
    const number = String(BigInt(seed * 40 + turn + 7) ** 21n).slice(1, 1 + digits);
    await players[turn % 2].ok("submit_guess", { number });
  }
  await players[0].next("game_over");
  return players[0];
}
