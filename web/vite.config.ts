import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";

/** Puts a gzipped copy beside each text file, so that the server never compresses anything. */
const precompress: Plugin = {
  name: "precompress",
  writeBundle({ dir }) {
    for (const file of readdirSync(`${dir}/assets`).filter((name) => /\.(js|css|svg)$/.test(name))) {
      const path = `${dir}/assets/${file}`;
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
    }
  },
};

export default defineConfig({
  plugins: [precompress],
  build: {
    // School tablets stay in service long after their last update.
    target: ["safari14", "chrome87", "firefox78"],
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
  },
});
