// Cuts each font in the stylesheet down to its own `unicode-range`.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const FACE = /url\("(@fontsource[^"]+)"\)[^}]*unicode-range:([^;]+);/g;
/** Spacing, and figures of equal width. */
const OPTIONS = { targetFormat: "woff2", keepFeatures: ["kern", "tnum"], noHinting: true };

function characters(ranges: string): string {
  const points = [...ranges.matchAll(/U\+(\w+)(?:-(\w+))?/g)].flatMap(([, first, last = first]) => {
    const [from, to] = [first, last].map((hex) => Number.parseInt(hex, 16));
    return Array.from({ length: to - from + 1 }, (_, offset) => from + offset);
  });
  return String.fromCodePoint(...points);
}

export const trimFonts: Plugin = {
  name: "trim-fonts",
  apply: "build",
  enforce: "pre",
  async transform(code, id) {
    if (!id.endsWith("theme.css")) return;
    let css = code;
    for (const [face, file, ranges] of code.matchAll(FACE)) {
      const originalFileName = `node_modules/${file}`;
      const source = await subsetFont(readFileSync(originalFileName), characters(ranges), OPTIONS);
      const asset = this.emitFile({ type: "asset", name: basename(file), originalFileName, source });
      css = css.replace(face, face.replace(file, `__VITE_ASSET__${asset}__`));
    }
    return css;
  },
};
