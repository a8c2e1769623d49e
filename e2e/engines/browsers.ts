// Starts the system's WebKit or Firefox under WebDriver, with all of its traffic sent to a proxy on loopback.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { freePort } from "../support/server";

/** `scripts/setup` puts geckodriver in the last. */
const FOLDERS = [...process.env.PATH.split(delimiter), join(import.meta.dirname, "../../target/geckodriver/bin")];
const START_WITHIN_MS = 30_000;

/** The proxy would refuse all of this. Turning it off also stops the look-ups that go round a proxy. */
const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
};

function program(...names) {
  const found = names.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not installed. Run scripts/setup.`);
  return found;
}

export class Browser {
  /** Stands in for the user's own, so that their settings are neither read nor changed. */
  home = mkdtempSync(join(tmpdir(), "parlour-browser-"));
  processes = [];
  driver;

  async start(engine, proxy) {
    const port = await freePort();
    const capabilities = await this[engine](port);
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, START_WITHIN_MS);
    this.driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities({
        ...capabilities,
        proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy },
        // Some pages are meant never to finish loading.
        pageLoadStrategy: "none",
      })
      .build();
  }

  /** WebKit has no headless mode, so it gets a display that nobody sees. */
  async webkit(port) {
    const screen = this.run(program("Xvfb"), ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]);
    const [display] = await once(screen.stdout, "data", { signal: AbortSignal.timeout(START_WITHIN_MS) });
    this.run(program("WebKitWebDriver"), [`--port=${port}`], {
      DISPLAY: `:${String(display).trim()}`,
      // With no graphics card, compositing only burns time.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      NO_AT_BRIDGE: "1",
    });
    return { browserName: "MiniBrowser" };
  }

  firefox(port) {
    this.run(program("geckodriver"), [`--port=${port}`, "--websocket-port=0", `--profile-root=${this.home}`]);
    const options = { binary: program("firefox-esr", "firefox"), args: ["-headless"], prefs: QUIET_FIREFOX };
    return { browserName: "firefox", "moz:firefoxOptions": options };
  }

  /** In a process group of its own, so that whatever it starts can be ended with it. */
  run(path, args, env = {}) {
    const child = spawn(path, args, {
      env: { PATH: process.env.PATH, HOME: this.home, LANG: "C.UTF-8", ...env },
      stdio: ["ignore", "pipe", "ignore"],
      detached: true,
    });
    child.stdout.resume();
    this.processes.unshift(child);
    return child;
  }

  async dispose() {
    try {
      await this.driver?.quit();
    } finally {
      for (const child of this.processes.filter(({ exitCode, signalCode }) => exitCode === null && !signalCode)) {
        process.kill(-child.pid);
        await once(child, "exit");
      }
      rmSync(this.home, { recursive: true, maxRetries: 5 });
    }
  }
}
