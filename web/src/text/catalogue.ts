// Catalogues hold all that the pages say. Each is fetched in one language, with the code that uses it.

import { type Language, language } from "./language";

const arriving: Promise<unknown>[] = [];
/** Once a file has failed to load, any later part may lack its words or styles until the page is reloaded. */
let lost = false;

function noteLoss(): undefined {
  lost = true;
}

/** The prototype of a catalogue that has not arrived. It throws, so reading words at module level fails every test. */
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
  arriving.push(load(language).then((module) => Object.setPrototypeOf(words, module.default), noteLoss));
  return words;
}

/** Waits for some code, and then for the catalogues that it asked for. Rejects if any file has been lost. */
export async function withWords<Code>(code: Promise<Code>): Promise<Code> {
  await code.catch(noteLoss);
  await Promise.all(arriving);
  if (lost) throw new Error("A file was lost on the way");
  return code;
}
