import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";
import { defineConfig, type Plugin } from "vite";
import { finishDocument } from "./plugins/document.ts";
import { firstWords } from "./plugins/first-words.ts";
import { trimFonts } from "./plugins/trim-fonts.ts";

/** Puts a gzipped copy beside each text file, so that the server never compresses anything. */
const precompress: Plugin = {
  name: "precompress",
  async writeBundle({ dir }) {
    for (const file of readdirSync(`${dir}/assets`).filter((name) => /\.(js|css|svg)$/.test(name))) {
      const path = `${dir}/assets/${file}`;
      const text = readFileSync(path);
      // Zopfli saves another 3%, but is too slow for more than what every phone fetches.
      const isFirst = /^(index-|words\.)/.test(file);
      writeFileSync(`${path}.gz`, isFirst ? await gzipAsync(text, { numiterations: 5 }) : gzipSync(text, { level: 9 }));
    }
  },
};

type Notice = { name: string; version: string; identifier?: string; text?: string };

/** What Vite found in the scripts. It is only the raw material for `licenses.txt`. */
const FOUND = "licenses.json";
/** Licences that ask no more of whoever passes Parlour on than to keep the notice. */
const ACCEPTED = ["MIT", "ISC", "Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "OFL-1.1"];

function readNotice(name: string): Notice {
  const folder = `node_modules/${name}`;
  const { version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  // Vite's file goes on to list what is inside Vite, none of which reaches the pages.
  const text = file && readFileSync(`${folder}/${file}`, "utf8").split("# Licenses of bundled dependencies")[0];
  return { name, version, identifier: license, text };
}

/** Writes `licenses.txt`. Vite's own list leaves out fonts, and the loader and the runtime that it adds itself. */
const notices: Plugin = {
  name: "notices",
  writeBundle({ dir }, bundle) {
    const assets = Object.values(bundle).flatMap((file) => (file.type === "asset" ? file.originalFileNames : []));
    const owners = assets.flatMap((path) => path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []);
    const found: Notice[] = JSON.parse(readFileSync(`${dir}/${FOUND}`, "utf8"));
    const others = [...new Set([...owners, "rolldown", "vite"])].map(readNotice);
    const sections = [...found, ...others].map(({ name, version, identifier = "no licence", text }) => {
      if (!ACCEPTED.includes(identifier)) this.error(`${name} has ${identifier}, which is not an accepted licence.`);
      if (!text) this.error(`${name} has no licence file to quote.`);
      return `${"-".repeat(80)}\n${name} ${version} (${identifier})\n\n${text.trim()}\n`;
    });
    const opening = "Parlour is under the MIT licence or the Apache License 2.0. Its pages include these works.\n";
    writeFileSync(`${dir}/licenses.txt`, [opening, ...sections].join("\n"));
    rmSync(`${dir}/${FOUND}`);
  },
};

export default defineConfig({
  plugins: [trimFonts, precompress, notices, finishDocument],
  build: {
    // School tablets stay in service long after their last update. `src/startup/start.ts` turns away older ones.
    target: ["safari14.1", "ios14.5", "chrome87", "firefox78"],
    // WebKit remembers a preload that failed, even through a reload, and never asks for that script again.
    modulePreload: false,
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    license: { fileName: FOUND },
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            // Each file costs a request and compresses by itself, so the first download is not split by who else uses it.
            { name: "index", tags: ["$initial"] },
            { name: firstWords, debugName: "words", includeDependenciesRecursively: false },
          ],
        },
      },
    },
  },
});
