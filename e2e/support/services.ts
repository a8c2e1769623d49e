// Private PostgreSQL, Redis and nginx servers, on free loopback ports.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { freePort } from "./server";

const ROOT = join(import.meta.dirname, "../..");

class Service {
  process;

  constructor(
    readonly port,
    readonly url,
    readonly command,
    readonly ready,
    readonly signal,
  ) {}

  async start() {
    const [program, ...args] = this.command;
    this.process = spawn(program, args, { env: { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` } });
    let output = "";
    await new Promise((ready, fail) => {
      const hear = (chunk) => {
        output += chunk;
        if (output.includes(this.ready)) ready();
      };
      this.process.stdout.on("data", hear);
      this.process.stderr.on("data", hear);
      this.process.on("error", fail).on("close", () => fail(new Error(`scripts/setup installs this. ${output}`)));
    });
    return this;
  }

  /** Without a chance to tidy up. */
  async stop() {
    if (this.process.exitCode !== null || this.process.signalCode) return;
    this.process.kill(this.signal);
    await once(this.process, "close");
  }
}

export async function postgres(folder) {
  const port = await freePort();
  const command = [join(ROOT, "scripts/postgres"), join(folder, "postgres"), String(port)];
  const url = `postgres://parlour:hunter2@127.0.0.1:${port}/postgres`;
  return await new Service(port, url, command, "ready to accept", "SIGQUIT").start();
}

export async function redis(folder) {
  const port = await freePort();
  const command = ["redis-server", "--bind", "127.0.0.1", "--port", String(port), "--save", "", "--dir", folder];
  return await new Service(port, `redis://127.0.0.1:${port}`, command, "Ready to accept", "SIGKILL").start();
}

/** Runs `deploy/nginx.conf`, with nothing changed but its three ports. */
export async function nginx(folder, port, nodePorts) {
  const site = readFileSync(join(ROOT, "deploy/nginx.conf"), "utf8")
    .replace(/:808([12])/g, (_, node) => `:${nodePorts[node - 1]}`)
    .replace("listen 80;", `listen 127.0.0.1:${port};`);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder};`);
  const main = `daemon off; master_process off; pid ${folder}/nginx.pid; error_log stderr notice; events {}`;
  writeFileSync(join(folder, "nginx.conf"), `${main} http { ${paths.join(" ")}\n${site} }`);
  const command = ["nginx", "-e", "stderr", "-c", join(folder, "nginx.conf")];
  return await new Service(port, `http://127.0.0.1:${port}`, command, "getrlimit", "SIGTERM").start();
}

/** The environment in which a program's wall clock is off by this many seconds. */
export function skewedClock(seconds) {
  const library = execFileSync("faketime", ["-m", "-f", "+0", "printenv", "LD_PRELOAD"], { encoding: "utf8" }).trim();
  return { LD_PRELOAD: library, FAKETIME: `${seconds < 0 ? "" : "+"}${seconds}`, FAKETIME_DONT_FAKE_MONOTONIC: "1" };
}
