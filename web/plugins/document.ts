// Finishes index.html. What explains a failed start goes inside it, so that it cannot be lost with the rest.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build, type Plugin, type Rolldown } from "vite";

export const START = "src/startup/start.ts";
const STYLESHEET = /<link rel="stylesheet"[^>]*>/;

const sha256 = (text: string) => createHash("sha256").update(text).digest();

/** The start-up script and its styles, in syntax that far older browsers than the pages' can read. */
async function compileStart() {
  const result = await build({
    configFile: false,
    logLevel: "warn",
    build: {
      write: false,
      target: "es2015",
      cssTarget: "safari9",
      lib: { entry: START, name: "start", formats: ["iife"], cssFileName: "start" },
    },
  });
  const [script, style] = (result as Rolldown.RolldownOutput[])[0].output;
  const css = String((style as Rolldown.OutputAsset).source).replace(/\/\*.*?\*\//g, "");
  return { script: script.code.trim(), style: css.trim() };
}

/** Sources for the Content-Security-Policy that allow these very blocks, and no others. */
function allowed(html: string, tag: string): string {
  const blocks = [...html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, "gs"))];
  return blocks.map(([, text]) => `'sha256-${sha256(text).toString("base64")}'`).join(" ");
}

export const finishDocument: Plugin = {
  name: "finish-document",
  async writeBundle({ dir }) {
    const { script, style } = await compileStart();
    // A checkout on Windows may have other line ends, which a browser would hash differently.
    const built = readFileSync(`${dir}/index.html`, "utf8").replace(/\s*\n\s*/g, " ");
    const stylesheet = STYLESHEET.exec(built)?.[0] ?? this.error("index.html has no stylesheet.");
    const unnamed = built
      .replace(STYLESHEET, "")
      .replace("</title>", (end) => `${end}<style>${style}</style><script>${script}</script>`)
      // In the head, a stylesheet that never arrives would keep the message from being drawn.
      .replace("</body>", (end) => stylesheet + end);
    // The document names every other file by its hash, so its own hash stands for the whole client.
    const name = sha256(unnamed).toString("hex", 0, 8);
    const html = unnamed.replace("__BUILD__", name);
    writeFileSync(`${dir}/index.html`, html);
    writeFileSync(`${dir}/index.html.gz`, gzipSync(html, { level: 9 }));
    const facts = { build: name, scripts: allowed(html, "script"), styles: allowed(html, "style") };
    writeFileSync(`${dir}/document.json`, JSON.stringify(facts));
  },
};
