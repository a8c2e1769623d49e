// Takes out of the fonts what no page draws, such as fractions and phonetic letters. That saves a phone 5 kB.

import subsetFont from "subset-font";
import type { Plugin } from "vite";

/** They cover each `unicode-range` in `ui/theme.css`. */
const RANGES = [
  [0x20, 0x24f],
  [0x1e00, 0x1eff],
  [0x2000, 0x206f],
  [0x20ac, 0x20ac],
  [0x2212, 0x2212],
];
const CHARACTERS = RANGES.flatMap(([first, last]) =>
  Array.from({ length: last - first + 1 }, (_, offset) => String.fromCodePoint(first + offset)),
).join("");
/** Spacing, figures of equal width, and what browsers apply unasked. */
const FEATURES = ["kern", "tnum", "liga", "ccmp", "locl", "mark"];

export const trimFonts: Plugin = {
  name: "trim-fonts",
  async generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== "asset" || !file.fileName.endsWith(".woff2")) continue;
      const options = { targetFormat: "woff2", keepFeatures: FEATURES };
      file.source = await subsetFont(Buffer.from(file.source), CHARACTERS, options);
    }
  },
};
