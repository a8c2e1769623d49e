// What docs/protocol.md says, read from its tables.

import { readFileSync } from "node:fs";

const PAGE = readFileSync(new URL("../../docs/protocol.md", import.meta.url), "utf8");

/** The cells of each row, in every table whose first heading is this one. */
function rows(heading) {
  const tables = PAGE.split("\n\n").filter((block) => block.startsWith(`| ${heading} |`));
  const lines = tables.flatMap((table) => table.trim().split("\n").slice(2));
  return lines.map((line) => line.split("|").map((cell) => cell.trim())).map((cells) => cells.slice(1, -1));
}

/** `{a, b?: [{c}], d: {…}}` gives `{a: true, "b?": [{c: true}], d: {}}`. */
function shape(text) {
  return JSON.parse(
    text.replace(/([\w?]+)(:?)/g, (_, key, nested) => `"${key}":${nested ? "" : "true"}`).replaceAll("…", ""),
  );
}

const signatures = (cell) => [...cell.matchAll(/`([\w:]+) (\{.*?\})`/g)].map(([, name, text]) => [name, shape(text)]);
const leadingShape = (cell) => cell.match(/^`(\{.*?\})`/)?.[1];

export const COMMANDS = new Map(
  rows("Command").flatMap(([cell, who, ack]) =>
    signatures(cell).map(([name, fields]) => [name, { who, fields, ack: shape(leadingShape(ack) ?? "{}") }]),
  ),
);

export const EVENTS = new Map(rows("Event").flatMap(([cell]) => signatures(cell)));

/** A path has its parameters in capitals. */
export const ROUTES = rows("Route").flatMap(([cell, who]) =>
  [...cell.matchAll(/`([A-Z]+) ([^`?]+)/g)].map(([, method, path]) => ({ method, path, who })),
);

export const PAGES = [...PAGE.match(/^Links can lead to .*?\n\n/ms)[0].matchAll(/`(\/[^`]*)`/g)].map(
  ([, path]) => path,
);
