// The compiler sees that every sentence has a translation. This sees that none loses a value.

import { expect, test } from "@playwright/test";
import de from "../../web/src/text/words/server.de";
import es from "../../web/src/text/words/server.es";

const holes = (template) => String(template.match(/\{\w*\}?|\}/g)?.sort());

test("each translation of the server's sentences has its template's holes", () => {
  const pairs = [es, de].flatMap(Object.entries);
  expect(pairs.length).toBeGreaterThan(400);
  expect(pairs.filter(([template, translation]) => holes(template) !== holes(translation))).toEqual([]);
});
