// docs/protocol.md, the OpenAPI document and the example bot, held to the server.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Validator } from "@seriousme/openapi-schema-validator";
import { COMMANDS, EVENTS, PAGES, ROUTES } from "../support/reference";
import { PYTHON } from "../support/server";
import { expect, test } from "../support/test";

const ROOT = join(import.meta.dirname, "../..");

/** The server's Rust, less its tests and comments. */
function source(folder = "src") {
  const files = readdirSync(join(ROOT, folder), { recursive: true }).filter(
    (file) => file.endsWith(".rs") && !/tests|simulation/.test(file),
  );
  const texts = files.map((file) => readFileSync(join(ROOT, folder, file), "utf8"));
  return texts.map((text) => text.replace(/#\[cfg\(test\)\]\nmod tests \{.*/s, "").replace(/^ *\/\/.*/gm, "")).join("");
}

const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const sorted = (names) => [...new Set(names)].sort();

/** The tables that commands are looked up in, and the arms of the connection's own dispatch. */
function commandsIn(rust) {
  const tables = captures(rust, /const (?:COMMANDS|MOVES|ORDERS|QUERIES)\b[^=]*=([^;]*);/g);
  const arms = captures(rust, /let request = match command\.name\.as_str\(\) \{(.*?)\bname if/gs);
  return captures([...tables, ...arms].join(), /"([\w:]+)"/g);
}

test("the reference has every command in the source, and no other", () => {
  expect(sorted(COMMANDS.keys())).toEqual(sorted(commandsIn(source())));
});

// An event that is sent in some way which this does not see is caught by the tests' client, when it is heard.
test("the reference has every event in the source, and no other", () => {
  const rust = source();
  const commands = commandsIn(rust);
  const events = [
    ...captures(rust, /"([a-z]+:[a-z_]+)"/g).filter((name) => !commands.includes(name)),
    ...captures(rust, /\b(?:emit\w*|tell|tell_both|everyone|Notice::new)\([^"{};]*"([a-z_:]+)"/g),
    ...captures(rust, /\b(?:Emit|Signal) \{[^"{};]*name: "([a-z_:]+)"/g),
    ...captures(rust, /greetings = \[\("([a-z_:]+)"/g),
  ];
  expect(sorted(EVENTS.keys())).toEqual(sorted(events));
});

async function operations(server) {
  const document = await (await fetch(`${server.url}/api/openapi.json`)).json();
  const all = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })),
  );
  return { document, all };
}

const bare = ({ method, path }) => `${method} ${path.replace(/\{\w+\}|\b(CODE|ID|FILE|12345)\b/g, "*")}`;

test("the OpenAPI document is valid, and has the routes of the source and of the reference", async ({ server }) => {
  const { document, all } = await operations(server);
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });

  const gateway = source("src/gateway");
  const served = captures(gateway, /(?:path = |\.route\(|(?<!\w)\()"(\/[^"]*)"/g).filter((path) => path !== "/metrics");
  expect(sorted(Object.keys(document.paths))).toEqual(sorted(served));
  const files = ["/assets/{file}", "/licenses.txt"];
  const described = [...ROUTES, ...[...PAGES, ...files].map((path) => ({ method: "GET", path }))];
  expect(sorted(all.map(bare))).toEqual(sorted(described.map(bare)));

  for (const { path, parameters = [], method, requestBody } of all) {
    const inPath = parameters.filter((parameter) => parameter.in === "path").map(({ name }) => name);
    expect(inPath, path).toEqual(captures(path, /\{(\w+)\}/g));
    expect(requestBody !== undefined, path).toBe(method === "POST");
  }
  const guarded = all.filter(({ security }) => security?.length > 0);
  expect(sorted(guarded.map(bare))).toEqual(sorted(ROUTES.filter(({ who }) => who === "host").map(bare)));
  for (const scheme of guarded.flatMap(({ security }) => security.flatMap(Object.keys))) {
    expect(document.components.securitySchemes[scheme]).toMatchObject({ type: "http", scheme: "bearer" });
  }
});

test("each route answers with a status and a media type that the OpenAPI document gives it", async ({ unstarted }) => {
  const server = await unstarted.start(["--max-upload-bytes", "100"]);
  const { room, host, gameId } = await server.room();
  const stranger = await server.connect();
  const { document, all } = await operations(server);
  const good = { code: room, token: host.token, query: "?url=x", body: "Owls", file: "scores.csv" };
  const faults = [
    { token: null },
    { token: stranger.token },
    { code: "AAAAAA" },
    { code: "1" },
    { query: "" },
    { body: "" },
    { body: "Owls\n".repeat(100) },
    { file: "none.csv" },
    { origin: "http://elsewhere.test" },
  ];
  const seen = new Set();
  for (const { path, method, responses } of all) {
    for (const fault of [{}, ...faults]) {
      const { code, token, query, body, file, origin } = { ...good, ...fault };
      const values = {
        code,
        gameId,
        teamCode: "12345",
        file: fault.file || path.includes("games") ? file : "games.csv",
      };
      const response = await fetch(server.url + path.replace(/\{(\w+)\}/g, (_, name) => values[name]) + query, {
        method,
        headers: { ...(token && { Authorization: `Bearer ${token}` }), ...(origin && { Origin: origin }) },
        body: method === "POST" ? body : undefined,
      });
      const listed = responses[response.status];
      const { content = {} } = listed?.$ref
        ? document.components.responses[listed.$ref.split("/").pop()]
        : (listed ?? {});
      const type = response.headers.get("Content-Type").split(";")[0];
      expect(Object.keys(content), `${response.status} from ${path} with ${JSON.stringify(fault)}`).toContain(type);
      const text = await response.text();
      if (!response.ok) {
        const schema = document.components.schemas[content[type].schema.$ref.split("/").pop()];
        expect(Object.keys(JSON.parse(text))).toEqual(expect.arrayContaining(schema.required));
        expect(schema.properties.code.enum).toContain(JSON.parse(text).code);
      }
      seen.add(response.status);
    }
  }
  expect(sorted(seen)).toEqual([200, 400, 401, 403, 404, 413]);
});

test("the Python bot plays, keeps its seat through a crash and a restart, and goes when kicked", async ({ server }) => {
  const { room, host: founder, gameId } = await server.room({ minPlayersForValidRound: 1 });
  // With no other variables, no proxy stands between it and the server.
  const bot = spawn(PYTHON, ["-u", join(ROOT, "examples/bot.py"), server.url, room, "Robin"], { env: {} });
  await once(bot, "spawn").catch((error) => Promise.reject(new Error(`scripts/setup installs this. ${error}`)));
  let said = "";
  for (const stream of [bot.stdout, bot.stderr]) stream.on("data", (chunk) => (said += chunk));
  const says = (pattern) => expect.poll(() => said, { timeout: 30_000 }).toMatch(pattern);
  try {
    let host = founder;
    for (const [index, signal] of [undefined, "SIGKILL", "SIGTERM"].entries()) {
      const round = index + 1;
      if (signal) {
        await server.stop(signal);
        await server.start();
        host = await server.connect({ token: founder.token });
        await host.ok("room:host", { room });
      }
      await says(new RegExp(`(Joined as Robin.*){${round}}`, "s"));
      await host.ok(signal ? "game:next" : "game:start", { gameId });
      await says(`Round ${round}: picked`);
      await host.ok("game:next", { gameId });
      const { winningNumber } = await host.next("round:reveal");
      await says(`Round ${round}: picked ${winningNumber}\nRound ${round}: Robin won`);
    }
    const { seats } = await host.ok("seat:list");
    expect(seats).toMatchObject([{ name: "Robin", present: true }]);
    await host.ok("seat:kick", { seatId: seats[0].seatId });
    await says("Out of the room: kicked");
    await expect.poll(() => bot.exitCode).toBe(1);
  } finally {
    bot.kill("SIGKILL");
  }
});
