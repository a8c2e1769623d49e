// The compiler sees that a file of translations is complete. This sees that no file is missing, and no value is lost.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";

const PAGES = join(import.meta.dirname, "../../web/src");

const holes = (template) => String(template.match(/\{\w*\}?|\}/g)?.sort());

for (const language of ["de", "es"]) {
  test(`each of the server's sentences has one translation into ${language}, with the same holes`, async () => {
    const files = readdirSync(PAGES, { recursive: true }).filter((file) =>
      file.endsWith(`words/server.${language}.ts`),
    );
    const modules = await Promise.all(files.map((file) => import(join(PAGES, file))));
    const pairs = modules.flatMap((module) => Object.entries(module.default));
    const listed = readFileSync(join(PAGES, "generated/sentences.ts"), "utf8").match(/".*"/g);
    expect(pairs.map(([template]) => template).sort()).toEqual(listed.map((text) => JSON.parse(text)).sort());
    expect(pairs.filter(([template, translation]) => holes(template) !== holes(translation))).toEqual([]);
  });
}
