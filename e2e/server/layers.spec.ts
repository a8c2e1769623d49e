// Imports point one way, as docs/architecture.md lays out.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, normalize, sep } from "node:path";
import { expect, test } from "@playwright/test";

const ROOT = join(import.meta.dirname, "../..");

/** From the top down. A layer may import only those after it. */
const RUST = "main lib cli gateway records lobby runtime cluster store wire room games metrics model fuzz".split(" ");
const WEB = "main duel room games ui net text generated".split(" ");

const IMPURE =
  /\b(tokio|sqlx|axum|socketioxide|redis|reqwest|tracing|async (fn|move)|SystemTime|Instant|(Timestamp|Zoned)::now|std::(fs|io|net|env|thread|process)|rand::(rng|random\w*)\()/;
/** A stand-alone duel's settings and results, which are passed on and stored without being judged. */
const DUEL_VALUES = /^games::duel::(Mode|Rating|Replay|Rules|Terms)$/;

function sources(folder, pattern) {
  return readdirSync(join(ROOT, folder), { recursive: true })
    .filter((file) => pattern.test(file))
    .map((file) => ({
      file,
      path: file.replace(pattern, "").split(sep),
      code: readFileSync(join(ROOT, folder, file), "utf8").replace(/^\s*\/\/.*$/gm, ""),
    }));
}

/** `a::{b, c::{d}}` gives `a::b` and `a::c::d`. */
function flatten(tree) {
  let text = tree.replace(/\s+as\s+\w+|\s/g, "");
  while (text.includes("{"))
    text = text.replace(/([\w:]*)\{([^{}]*?),?\}/, (_, stem, leaves) => leaves.split(",").map((leaf) => stem + leaf));
  return text.split(",");
}

/** Every path into this crate that the file names, from the crate's root. */
function rustImports({ path, code }) {
  const module = path.filter((part) => part !== "mod");
  const trees = code.matchAll(/\buse ((?:crate|super)::[^;]+);|\b((?:crate|super)(?:::\w+)+)/g);
  return [...trees]
    .flatMap(([, used, inline]) => flatten(used ?? inline))
    .map((named) => {
      const parts = named.split("::");
      const up = parts.filter((part) => part === "super").length;
      return up ? [...module.slice(0, Math.max(1, module.length - up)), ...parts.slice(up)] : parts.slice(1);
    });
}

function webImports({ file, code }) {
  const specifiers = code.matchAll(/(?:from |import |import\(|glob[^"]*)["`](\.[^"`]+)/g);
  return [...specifiers].map(([, specifier]) => normalize(join(dirname(file), specifier)).split(sep));
}

/** Lists each import that `allowed` refuses. */
function breaches(files, imports, allowed) {
  expect(files.flatMap(imports).length).toBeGreaterThan(files.length);
  return files.flatMap((source) =>
    imports(source)
      .filter((target) => !allowed(source.path, target))
      .map((target) => `${source.file} imports ${target.join("/")}`),
  );
}

const downwards = (layers) => (from, to) =>
  layers.includes(from[0]) && layers.indexOf(to[0]) >= layers.indexOf(from[0]);

function acrossGames(folder) {
  const entries = readdirSync(join(ROOT, folder), { withFileTypes: true });
  const games = entries.filter((entry) => entry.isDirectory() && entry.name !== "words").map(({ name }) => name);
  const gameOf = (path) => path[0] === "games" && games.find((game) => game === path[1]);
  return (from, to) => !gameOf(from) || !gameOf(to) || gameOf(from) === gameOf(to);
}

const rust = sources("src", /\.rs$/);
const web = sources("web/src", /\.tsx?$/);
/** Without its tests, which stand in files of their own or at the end. */
const shipped = rust
  .filter(({ path }) => !path.some((part) => /tests$|^simulation$|^arena$/.test(part)))
  .map((source) => ({ ...source, code: source.code.split(/#\[cfg\(test\)\]\s+mod \w+ \{/)[0] }));

test("each layer imports only those below it", () => {
  expect(breaches(rust, rustImports, downwards(RUST))).toEqual([]);
  expect(breaches(web, webImports, downwards(WEB))).toEqual([]);
});

test("no game imports another", () => {
  expect(breaches(rust, rustImports, acrossGames("src/games"))).toEqual([]);
  expect(breaches(web, webImports, acrossGames("web/src/games"))).toEqual([]);
});

test("the gateway, the runtime and the store know no game's rules", () => {
  const allowed = (from, to) =>
    !["gateway", "runtime", "store"].includes(from[0]) || to[0] !== "games" || DUEL_VALUES.test(to.join("::"));
  expect(breaches(shipped, rustImports, allowed)).toEqual([]);
});

test("rooms and games do no I/O, and read no clock", () => {
  const pure = shipped.filter(({ path }) => ["room", "games", "model"].includes(path[0]));
  expect(pure.length).toBeGreaterThan(50);
  expect(pure.flatMap(({ file, code }) => (IMPURE.test(code) ? `${file}: ${IMPURE.exec(code)[0]}` : []))).toEqual([]);
});
