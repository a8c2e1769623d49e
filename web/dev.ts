// What `scripts/dev` runs: `parlour demo`, with Vite in front of it to serve the pages from their source.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import prefresh from "@prefresh/vite";
import { createLogger, createServer as createVite, type InlineConfig, mergeConfig, type Plugin } from "vite";
import { START } from "./plugins/document.ts";
import config from "./vite.config.ts";

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 5173;
const SERVER_ROUTES = "^/(socket\\.io/|api/|healthz|readyz|licenses\\.txt)";
/** The demo's lines, which end the server's greeting. */
const DEMO = / {2}A demo room.*?(http:\/\/[^/]+).*Passphrase:.*?\n/s;

/** Does for index.html what `finishDocument` does in a build. A page of another build than the server's would reload. */
const devDocument = (build: string): Plugin => ({
  name: "dev-document",
  transformIndexHtml: (html) =>
    html
      .replace("__BUILD__", build)
      .replace("</title>", (end) => `${end}<script type="module" blocking="render" src="/${START}"></script>`),
});

/**
 * Prefresh swaps components and nothing else. After any other edit, modules would keep their old constants, and a
 * catalogue would be read before it had arrived. So the page reloads, unless only the insides of components changed.
 */
function reloadUnlessSwappable(): Plugin {
  const withoutComponents = (code: string) => code.replace(/^(?:export )?function ([A-Z]\w*).*?^}$/gms, "$1");
  // A swap runs the module again, which would reset such a value.
  const holdsState = (code: string) => /^(export )?(let |const .*= (signal|new)\b)/m.test(code);
  const served = new Map<string, string>();
  return {
    name: "reload-unless-swappable",
    enforce: "pre",
    transform(code, id) {
      served.set(id, withoutComponents(code));
    },
    hotUpdate: {
      order: "post",
      async handler({ type, file, modules, read }) {
        if (type !== "update" || modules.length === 0 || !/\.tsx?$/.test(file)) return;
        const rest = withoutComponents(await read());
        if (rest === served.get(file) && !holdsState(rest)) return;
        this.environment.hot.send({ type: "full-reload" });
        return [];
      },
    },
  };
}

const front = createServer();
await once(front.listen(USUAL_PORT, LOOPBACK), "listening").catch(() => once(front.listen(0, LOOPBACK), "listening"));
const origin = `http://${LOOPBACK}:${(front.address() as AddressInfo).port}`;

const folder = mkdtempSync(join(tmpdir(), "parlour-dev-"));
const flags = ["--bind", `${LOOPBACK}:0`, "--public-url", origin, "--data", join(folder, "data")];
// A variable such as PARLOUR_DATABASE_URL would put the demo among real rooms.
const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !/^PARLOUR_(?!LOG$)/.test(key)));
const server = spawn(process.argv[1], ["demo", ...flags], { env, stdio: ["ignore", "pipe", "inherit"] });

// A signal stops the server, and this process ends when the server has, whatever stopped it.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => server.kill());
server.on("error", (error) => console.error(`Cannot start the server: ${error.message}`));
server.on("close", (code, signal) => {
  if (code !== 0) console.error(`The server ended with ${signal ?? code}.`);
  process.exit(code === 0 ? 0 : 1);
});
process.on("exit", () => {
  server.kill("SIGKILL");
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

const [addresses, target] = await new Promise<RegExpExecArray>((ready) => {
  let greeting = "";
  server.stdout.on("data", (chunk) => {
    greeting += chunk;
    const demo = DEMO.exec(greeting);
    if (demo) ready(demo);
  });
});
const [, build] = /name="build" content="(\w+)"/.exec(await (await fetch(target)).text()) ?? [];

const logger = createLogger("info", { allowClearScreen: false });
const logError = logger.error;
// A page that reloads drops its socket, which is no fault.
logger.error = (message, options) => /ws proxy.*(ECONNRESET|EPIPE)/s.test(message) || logError(message, options);

const vite = await createVite(
  mergeConfig(config, {
    configFile: false,
    customLogger: logger,
    cacheDir: join(folder, "vite"),
    plugins: [devDocument(build), await prefresh(), reloadUnlessSwappable()],
    oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
    server: {
      middlewareMode: { server: front },
      ws: { server: front },
      // `Host` passes unchanged and no header is added, so the server takes the page for its own, and for local.
      proxy: { [SERVER_ROUTES]: { target, ws: true } },
    },
  } satisfies InlineConfig),
);
front.on("request", vite.middlewares);
console.log(`\n${addresses.replaceAll(target, origin)}\n  Edits under web/src show when saved. Press Ctrl+C to stop.`);
