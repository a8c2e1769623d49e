// Starts an installed binary on loopback, fetches its pages, and plays a round with the stock client.
// Usage: node round.mjs BINARY

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { io } from "socket.io-client";

const LIMIT_SECONDS = 60;
const PICKS = { Ada: 1, Bo: 1, Cy: 2, Dee: 9, Eli: 9 };

assert(process.argv[2], "Usage: node round.mjs BINARY");
const binary = resolve(process.argv[2]);
const folder = mkdtempSync(join(tmpdir(), "parlour-"));
const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !key.startsWith("PARLOUR_")));
const server = spawn(binary, ["--bind", "127.0.0.1:0", "--data", "data"], {
  cwd: folder,
  env,
  stdio: ["ignore", "pipe", "inherit"],
});
const closed = once(server, "close");
const sockets = [];

function address() {
  let output = "";
  return new Promise((found) => {
    server.stdout.on("data", (chunk) => {
      output += chunk;
      const [, url] = output.match(/(http:\/\/127\.0\.0\.1:\d+)\s/) ?? [];
      if (url) found(url);
    });
  });
}

async function get(url, type) {
  const response = await fetch(url);
  assert.equal(response.status, 200, url);
  assert.match(response.headers.get("content-type"), type, url);
  return await response.text();
}

/** Follows every mention of a file, so that a bundle which lacks one fails. */
async function fetchPages(url) {
  const types = { js: /javascript/, css: /^text\/css/, svg: /^image\/svg/, woff2: /woff2/ };
  const mentions = (text) => text.match(/(?<=assets\/|["'`]\.\/)[\w.-]+\.(js|css|svg|woff2)\b/g) ?? [];
  const page = await get(`${url}/`, /^text\/html/);
  const files = new Set(mentions(page));
  const seen = new Set();
  for (const file of files) {
    const ending = file.split(".").pop();
    for (const next of mentions(await get(`${url}/assets/${file}`, types[ending]))) files.add(next);
    seen.add(ending);
  }
  assert.deepEqual(seen, new Set(Object.keys(types)));

  const notices = await get(`${url}/licenses.txt`, /^text\/plain/);
  for (const words of [/^preact /m, /^socket\.io-client /m, /SIL Open Font License/]) assert.match(notices, words);
  return { build: page.match(/name="build" content="(\w+)"/)[1], files: files.size };
}

function connect(url) {
  const socket = io(url, { forceNew: true, reconnection: false });
  sockets.push(socket);
  return socket;
}

async function send(socket, name, data) {
  const reply = await socket.emitWithAck(name, data);
  assert.equal(reply.ok, true, `${name}: ${JSON.stringify(reply)}`);
  return reply;
}

/** The server's own clock ends the round. */
async function playRound(url) {
  const host = connect(url);
  const { room } = await send(host, "room:create", { title: "Installed" });
  const settings = { guessingDurationSeconds: 5 };
  const { gameId } = await send(host, "game:add", { type: "lowest-unique", name: "Lowest Unique Number", settings });
  const players = Object.entries(PICKS).map(([name, number]) => ({ name, number, socket: connect(url) }));
  for (const { name, socket } of players) await send(socket, "room:join", { room, name });

  const play = async ({ socket, number }) => {
    const [{ round }] = await once(socket, "round:open");
    const [[reveal]] = await Promise.all([once(socket, "round:reveal"), send(socket, "pick", { round, number })]);
    assert.deepEqual([reveal.winnerName, reveal.winningNumber, reveal.totalGuesses], ["Cy", 2, players.length]);
  };
  await Promise.all([...players.map(play), send(host, "game:start", { gameId })]);
}

async function check() {
  const url = await address();
  const { build, files } = await fetchPages(url);
  await playRound(url);
  console.log(`Served the page of build ${build}, ${files} files and their licences, and played a round.`);
}

try {
  await Promise.race([
    check(),
    closed.then(([code, signal]) => assert.fail(`The server ended early, with ${signal ?? code}.`)),
    sleep(LIMIT_SECONDS * 1000, null, { ref: false }).then(() => assert.fail(`No round in ${LIMIT_SECONDS} seconds.`)),
  ]);
} finally {
  for (const socket of sockets) socket.close();
  server.kill("SIGKILL");
  await closed.catch(() => {});
  rmSync(folder, { recursive: true, maxRetries: 5 });
}
