// A release's own connection code, from its `web` folder, run in Node once for each phone.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import WebSocket from "ws";
import XMLHttpRequest from "xmlhttprequest-ssl";

export async function connectionCode(web) {
  const { build } = await import(pathToFileURL(join(web, "node_modules/vite/dist/node/index.js")).href);
  const lib = { entry: join(web, "src/net/room-link.ts"), name: "page", formats: ["iife"] };
  const [{ output }] = await build({ root: web, configFile: false, logLevel: "error", build: { write: false, lib } });
  const run = new Function(...Object.keys(browserOf(0).globals), `${output[0].code}; return page`);
  return (port) => {
    const { globals, shut } = browserOf(port);
    return { ...run(...Object.values(globals)), shut };
  };
}

/** As much of a browser as that code touches. `shut` ends all that the page has started. */
function browserOf(port) {
  const [stored, timers] = [new Map(), []];
  let isShut = false;
  const ignore = () => {};
  const storage = { getItem: (key) => stored.get(key) ?? null, setItem: stored.set.bind(stored), removeItem: ignore };
  const listening = { addEventListener: ignore, removeEventListener: ignore };
  const globals = {
    ...listening,
    document: { ...listening, hidden: false, querySelector: ignore },
    location: { protocol: "http:", host: `127.0.0.1:${port}`, hostname: "127.0.0.1", port: `${port}`, reload: ignore },
    history: { replaceState: ignore },
    navigator: { languages: ["en"], language: "en" },
    localStorage: storage,
    sessionStorage: storage,
    WebSocket,
    XMLHttpRequest,
    setTimeout: (action, ...rest) => setTimeout((...given) => isShut || action(...given), ...rest),
    setInterval: (...given) => timers.push(setInterval(...given)),
    clearTimeout,
  };
  const window = { ...globals };
  const shut = () => {
    isShut = true;
    timers.forEach(clearInterval);
  };
  return { globals: { ...globals, window, self: window }, shut };
}
