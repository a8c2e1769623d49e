// Fixtures: one browser of the project's engine for each worker. Each test's server has its own port, and so its own
// storage in that browser.

import { test as base } from "../support/test";
import { WebProxy } from "../support/web-proxy";
import { Browser } from "./browsers";
import { Page } from "./page";

export { expect } from "../support/test";

export const test = base.extend({
  engine: [
    async ({ playwright: _ }, use, { project }) => {
      const [proxy, browser] = [await new WebProxy().start(), new Browser()];
      try {
        await browser.start(project.name, proxy.address);
        await use({ driver: browser.driver, proxy });
      } finally {
        proxy.dispose();
        await browser.dispose();
      }
    },
    { scope: "worker" },
  ],
  webProxy: ({ engine }, use) => use(engine.proxy),
  /** Pages are not at `localhost`, so they may create rooms only by this flag. */
  server: async ({ unstarted }, use) => use(await unstarted.start(["--open-rooms"])),
  /** A window of about a phone's size. */
  page: async ({ engine, server: _ }, use) => {
    const page = new Page(engine.driver);
    await page.resize(500, 900);
    await use(page);
    await page.open("about:blank");
    engine.proxy.reset();
  },
});
