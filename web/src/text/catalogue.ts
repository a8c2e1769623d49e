// Catalogues hold all that the pages say. Each is fetched in one language, with the code that uses it.

import { type Language, language } from "./language";

const arriving: Promise<unknown>[] = [];

/** Stands behind a catalogue until it arrives, so that a constant made from one fails at once and in every test. */
const tooEarly = new Proxy(
  {},
  {
    get(_, key) {
      throw new Error(`"${String(key)}" was read before its catalogue had arrived`);
    },
  },
);

/** The result is filled in by the time that anything is drawn. Read it only inside functions. */
export function catalogue<Words extends object>(load: (language: Language) => Promise<{ default: Words }>): Words {
  const words: Words = Object.create(tooEarly);
  arriving.push(load(language).then((module) => Object.setPrototypeOf(words, module.default)));
  return words;
}

/** Waits for some code, and then for the catalogues that it asked for. */
export async function withWords<Code>(code: Promise<Code>): Promise<Code> {
  const loaded = await code;
  await Promise.all(arriving);
  return loaded;
}
