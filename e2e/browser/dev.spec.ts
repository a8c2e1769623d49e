// `scripts/dev`, on a copy of the pages' source.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { basename, join } from "node:path";
import { BINARY } from "../support/server";
import { expect, joinAs, LAPTOP, scan, tab, test } from "../support/test";

const ROOT = join(import.meta.dirname, "../..");

/** The packages are linked one by one and marked as installed, so nothing can write to the checkout's. */
function copyCheckout(to: string): void {
  cpSync(join(ROOT, "scripts"), join(to, "scripts"), { recursive: true });
  cpSync(join(ROOT, "web"), join(to, "web"), { recursive: true, filter: (path) => basename(path) !== "node_modules" });
  const [installed, linked] = [ROOT, to].map((root) => join(root, "web/node_modules"));
  mkdirSync(linked);
  for (const name of readdirSync(installed).filter((name) => !name.startsWith(".")))
    symlinkSync(join(installed, name), join(linked, name));
  cpSync(join(to, "web/package-lock.json"), join(linked, ".installed-lock"));
}

test("scripts/dev shows saved edits to a seated phone, and leaves nothing behind", async ({ unstarted, device }) => {
  const [copy, temporary] = ["checkout", "tmp"].map((name) => join(unstarted.folder, name));
  copyCheckout(copy);
  mkdirSync(temporary);
  function edit(file: string, change: (code: string) => string): void {
    const path = join(copy, "web/src", file);
    writeFileSync(path, change(readFileSync(path, "utf8")));
  }
  // If this cannot have the usual port, something else does, which serves as well.
  const squatter = createServer().listen(5173, "127.0.0.1");
  await once(squatter, "listening").catch(() => {});

  const dev = spawn(join(copy, "scripts/dev"), [BINARY], { env: { ...process.env, TMPDIR: temporary } });
  // The server shares the script's stderr, so this waits for both processes.
  const closed = once(dev, "close");
  let output = "";
  for (const stream of [dev.stdout, dev.stderr]) stream.on("data", (chunk) => (output += chunk));
  try {
    await expect.poll(() => output).toMatch(/\/host\s+Passphrase: +\S+/);
    const [screenUrl, joinUrl] = output.match(/http:\S+/g) ?? [];

    const screen = await device(LAPTOP);
    await screen.goto(screenUrl);
    expect(await scan(screen)).toBe(joinUrl);
    await screen.close();

    const phone = await device();
    let loads = 0;
    phone.on("domcontentloaded", () => loads++);
    await joinAs(phone, joinUrl, "Ada");
    edit("ui/theme.css", (code) => `${code}body { --edit: shown }`);
    await expect(phone.locator("body")).toHaveCSS("--edit", "shown");
    edit("ui/tabs.tsx", (code) => code.replace('role="tablist"', '$& data-edit="shown"'));
    await expect(phone.getByRole("tablist")).toHaveAttribute("data-edit", "shown");
    expect(loads).toBe(1);

    edit("games/lowest-unique/words/play.en.ts", (code) => code.replace('"Pick"', '"Choose"'));
    await expect(tab(phone, "Choose")).toBeVisible();
    expect(loads).toBe(2);
  } finally {
    squatter.close();
    dev.kill("SIGTERM");
    await closed;
  }
  expect(dev.exitCode, output).toBe(0);
  expect(readdirSync(temporary).filter((name) => name.startsWith("parlour"))).toEqual([]);
});
