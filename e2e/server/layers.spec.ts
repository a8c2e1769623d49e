// Imports point one way, as docs/architecture.md lays out.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, normalize, sep } from "node:path";
import { expect, test } from "@playwright/test";

const ROOT = join(import.meta.dirname, "../..");

/** From the top down. A layer may import only those after it. */
const RUST = [
  ..."main lib generate cli duels gateway records runtime cluster store wire".split(" "),
  ..."room games game protocol metrics model fuzz".split(" "),
];
const WEB = "main sentences duels room games ui net startup storage text generated".split(" ");

const IMPURE =
  /\b(tokio|sqlx|axum|socketioxide|redis|reqwest|tracing|async (fn|move)|SystemTime|Instant|(Timestamp|Zoned)::now|std::(fs|io|net|env|thread|process)|rand::(rng|random\w*)\()/;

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

/** A pattern that starts at `**` stands for every file that it finds. */
function webImports({ file, code }) {
  const specifiers = code.matchAll(/(?:from |import |import\(|glob[^"]*)["`](\.[^"`]+)/g);
  return [...specifiers]
    .map(([, specifier]) => normalize(join(dirname(file), specifier)))
    .flatMap((to) => (to.startsWith("**") ? web.map(({ file }) => file).filter((at) => at.endsWith(to.slice(2))) : to))
    .map((to) => to.split(sep));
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

const foldersIn = (folder) =>
  readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== "words")
    .map(({ name }) => name);

const gameAt = (folder) => (path) => path[0] === "games" && foldersIn(folder).find((game) => game === path[1]);

/** Each way round, as the names on it. `edges` are pairs of names. */
function circles(edges) {
  const next = new Map();
  for (const [from, to] of edges) next.set(from, (next.get(from) ?? new Set()).add(to));
  const [found, done] = [[], new Set()];
  const follow = (name, way) => {
    if (way.includes(name)) return found.push([...way.slice(way.indexOf(name)), name].join(" → "));
    if (done.has(name)) return;
    for (const to of next.get(name) ?? []) follow(to, [...way, name]);
    done.add(name);
  };
  for (const name of next.keys()) follow(name, []);
  return found;
}

const rust = sources("src", /\.rs$/);
const web = sources("web/src", /\.tsx?$/);
/** Without its tests, which stand in files of their own or at the end. */
const shipped = rust
  .filter(({ path }) => !path.some((part) => /^(tests|testing|arena)$/.test(part)))
  .map((source) => ({ ...source, code: source.code.split(/#\[cfg\(test\)\]\s+mod \w+ \{/)[0] }));

test("each layer imports only those below it", () => {
  expect(breaches(rust, rustImports, downwards(RUST))).toEqual([]);
  expect(breaches(web, webImports, downwards(WEB))).toEqual([]);
});

test("no game imports another", () => {
  const apart = (gameOf) => (from, to) => !gameOf(from) || !gameOf(to) || gameOf(from) === gameOf(to);
  expect(breaches(rust, rustImports, apart(gameAt("src/games")))).toEqual([]);
  expect(breaches(web, webImports, apart(gameAt("web/src/games")))).toEqual([]);
});

test("the general layers import no game, and name none", () => {
  // "Points" is a word that every layer needs, so that game is looked for as "points game".
  const names = [...foldersIn("src/games"), "tournament"].map((name) => name.replace(/^points$/, "points_game"));
  const anyGame = new RegExp(names.join("|").replaceAll("_", "[-_ ]?"), "i");
  const sides = [
    [
      shipped,
      rustImports,
      gameAt("src/games"),
      RUST.slice(RUST.indexOf("gateway")).filter((layer) => layer !== "games"),
    ],
    [
      sources("web/src", /\.(tsx?|css)$/),
      webImports,
      gameAt("web/src/games"),
      WEB.slice(WEB.indexOf("room"), WEB.indexOf("generated")),
    ],
  ];
  for (const [files, imports, gameOf, layers] of sides) {
    const general = files.filter(({ path }) => layers.includes(path[0]) && !gameOf(path));
    expect(breaches(general, imports, (_, to) => !gameOf(to))).toEqual([]);
    expect(general.flatMap(({ file, code }) => (anyGame.test(code) ? `${file}: ${anyGame.exec(code)}` : []))).toEqual(
      [],
    );
  }
});

test("no folder of the server imports itself by way of its neighbours, and no file of the pages does", () => {
  expect(circles(["ab", "bc", "ca", "cd"])).toEqual(["a → b → c → a"]);
  const folders = new Set(shipped.flatMap(({ path }) => path.map((_, end) => path.slice(0, end).join("/"))));
  const betweenFolders = shipped.flatMap((source) =>
    rustImports(source).flatMap((target) => {
      const fork = source.path.findIndex((part, depth) => part !== target[depth]);
      const pair = [source.path, target].map((path) => path.slice(0, fork + 1).join("/"));
      return fork >= 0 && pair.every((name) => folders.has(name)) && pair[0] !== pair[1] ? [pair] : [];
    }),
  );
  expect(betweenFolders).toContainEqual(["room/view", "room/programme"]);
  expect(circles(betweenFolders)).toEqual([]);
  const betweenFiles = web.flatMap((source) => webImports(source).map((to) => [source.path.join("/"), to.join("/")]));
  expect(circles(betweenFiles)).toEqual([]);
});

test("rooms and games do no I/O, and read no clock", () => {
  const pure = shipped.filter(({ path }) => ["room", "games", "game", "protocol", "model"].includes(path[0]));
  expect(pure.length).toBeGreaterThan(50);
  expect(pure.flatMap(({ file, code }) => (IMPURE.test(code) ? `${file}: ${IMPURE.exec(code)[0]}` : []))).toEqual([]);
});
