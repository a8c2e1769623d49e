// A browser's only way out. It takes the made-up name classroom.test to loopback, refuses every other, and can be
// made to lose files or to rewrite `Host`.

import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";

const OURS = /^(\w+\.)?classroom\.test$/;
const REFUSAL = "HTTP/1.1 403 Forbidden\r\n\r\n";

export class WebProxy {
  /** Requests whose path matches are cut off. */
  losing;
  /** Requests whose path matches are never answered. */
  stalling;
  rewritesHost = false;
  /** Script to run ahead of each page's own. */
  prelude = "";
  /** How many times a page has been asked for. */
  loads = 0;
  /** Called as each page is asked for, before any of its files are. */
  onLoad;
  sockets = new Set();
  listener = createServer((request, response) => this.pass(request, response))
    .on("connection", (socket) => {
      this.sockets.add(socket);
      socket.on("error", () => {}).on("close", () => this.sockets.delete(socket));
    })
    .on("connect", (request, socket) => this.tunnel(request, socket))
    .on("upgrade", (request, socket) => this.upgrade(request, socket));

  async start() {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  get address() {
    return `127.0.0.1:${this.listener.address().port}`;
  }

  pass(request, response) {
    const url = URL.parse(request.url);
    if (!OURS.test(url?.hostname)) return response.writeHead(403).end();
    if (this.losing?.test(url.pathname)) return request.socket.destroy();
    if (this.stalling?.test(url.pathname)) return;
    if (url.pathname === "/prelude.js")
      return response.writeHead(200, { "content-type": "text/javascript" }).end(this.prelude);

    const isPage = request.headers.accept?.startsWith("text/html");
    const edits = isPage && this.prelude;
    if (isPage) {
      this.loads++;
      this.onLoad?.();
    }
    const headers = { ...request.headers };
    if (this.rewritesHost) headers.host = `127.0.0.1:${url.port}`;
    if (edits) headers["accept-encoding"] = "identity";
    const target = { host: "127.0.0.1", port: url.port, path: url.pathname + url.search, agent: false };
    const onward = forward({ ...target, method: request.method, headers }, async (answer) => {
      if (edits) delete answer.headers["content-length"];
      response.writeHead(answer.statusCode, answer.headers);
      if (edits) response.end((await text(answer)).replace("<head>", '<head><script src="/prelude.js"></script>'));
      else answer.pipe(response);
    });
    request.pipe(onward).on("error", () => request.socket.destroy());
  }

  /** Chromium and Firefox send a WebSocket through a tunnel. */
  tunnel(request, socket) {
    const [host, port] = request.url.split(":");
    if (!OURS.test(host)) return socket.end(REFUSAL);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.once("data", (head) => this.splice(socket, port, String(head)));
  }

  /** WebKit asks for one as it does for a page. */
  upgrade(request, socket) {
    const url = URL.parse(request.url);
    if (!OURS.test(url?.hostname)) return socket.end(REFUSAL);
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    this.splice(socket, url.port, `GET ${url.pathname}${url.search} HTTP/1.1\r\n${headers.join("")}\r\n`);
  }

  splice(socket, port, head) {
    const server = connect(Number(port), "127.0.0.1").setNoDelay();
    server.write(this.rewritesHost ? head.replace(/^host: .*$/im, `Host: 127.0.0.1:${port}`) : head);
    server.on("error", () => socket.destroy());
    socket.on("close", () => server.destroy());
    socket.pipe(server).pipe(socket);
  }

  /** Drops every connection, and behaves well again. */
  reset() {
    for (const socket of this.sockets) socket.destroy();
    Object.assign(this, { losing: undefined, stalling: undefined, rewritesHost: false, prelude: "", loads: 0 });
    this.onLoad = undefined;
  }

  dispose() {
    this.reset();
    this.listener.close();
  }
}

/** A prelude that makes storage throw, as a browser does that is told to block cookies. */
export const BLOCK_STORAGE = `for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
}`;

/** A prelude that makes a page wait a tenth as long between tries. */
export const HURRY = `{
  const repeat = setInterval;
  window.setInterval = (action, ms) => repeat(action, ms / 10);
}`;
