// Lets a walk that is written in English find its way through pages in another language.

import { readdirSync } from "node:fs";
import { join } from "node:path";

const SOURCE = join(import.meta.dirname, "../../web/src");

/** Stands for an argument, whatever a catalogue does with it. */
const hole = (index) => {
  const mark = () => `§${index}`;
  return { toString: mark, toLocaleString: mark, toLowerCase: mark };
};

function pairs(english, other) {
  if (typeof english === "string") return [[english, other]];
  if (typeof english !== "function") return Object.keys(english).flatMap((key) => pairs(english[key], other[key]));
  try {
    return [[english, other].map((entry) => [entry(...[0, 1, 2, 3].map(hole))].flat().join(""))];
  } catch {
    // It takes something more than words and numbers, and no walk looks for such an entry.
    return [];
  }
}

async function phrasebook(language) {
  globalThis.navigator ??= { languages: [], language };
  const book = [];
  for (const file of readdirSync(SOURCE, { recursive: true }).filter((name) => /words.\w+\.en\.ts$/.test(name))) {
    const both = [file, file.replace(".en.", `.${language}.`)].map((name) => import(join(SOURCE, name)));
    book.push(...pairs(...(await Promise.all(both)).map((module) => module.default)));
  }
  return book;
}

const literally = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
const pattern = (template, fill) => literally(template).replace(/§(\d)/g, (_, index) => fill(index));

function translations(book, text, exact) {
  const whole = book.flatMap(([english, other]) => {
    const order = [...english.matchAll(/§(\d)/g)].map(([, index]) => index);
    const found = /\p{L}{3}/u.test(english) && new RegExp(`^${pattern(english, () => "(.+)")}$`).exec(text);
    return found ? pattern(other, (index) => literally(found[order.indexOf(index) + 1] ?? "")) : [];
  });
  if (exact || whole.length > 0) return whole;
  const piece = text.replace(/^\d+/, "");
  const number = literally(text.slice(0, text.length - piece.length));
  return book.filter(([english]) => english.includes(piece)).map(([, other]) => pattern(other, () => number || ".*"));
}

/** Makes the page's locators take English. Names and numbers are found as they are. */
export async function interpret(page, locale) {
  if (locale.startsWith("en")) return page;
  const book = await phrasebook(locale.slice(0, 2));
  function either(text, exact) {
    const texts = text instanceof RegExp ? text.source.split("|") : [text];
    const own = text instanceof RegExp ? text.source : literally(text);
    const choices = [own, ...texts.flatMap((one) => translations(book, one, exact))].join("|");
    return new RegExp(exact ? `^(${choices})$` : choices);
  }
  for (const method of ["getByText", "getByLabel"]) {
    const find = page[method].bind(page);
    page[method] = (text, options) => find(either(text, options?.exact));
  }
  const find = page.getByRole.bind(page);
  page.getByRole = (role, options) =>
    find(role, options?.name ? { name: either(options.name, options.exact) } : options);
  return page;
}
