// The real Code.gs under node:vm, behind a loopback server that behaves as Apps Script is known to:
// it runs on the first request and redirects to its answer, fails as HTML with status 200, and reads
// typed cells as Sheets does.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { runInNewContext } from "node:vm";

export const SECRET = "correct horse";
export const SHEET_ID = "1SheetId";
const withSecret = (path) =>
  readFileSync(new URL(path, import.meta.url), "utf8").replace('SECRET = ""', `SECRET = "${SECRET}"`);

/** Teachers have deployed the released one, so its copy never changes, and is text so that no formatter touches it. */
export const SCRIPTS = {
  new: withSecret("../../integrations/apps-script/Code.gs"),
  released: withSecret("./released/Code.gs.txt"),
};

function interpret(typed) {
  if (typeof typed !== "string") return typed;
  if (typed.length > 50_000) throw new Error("Your input contains more than the maximum of 50000 characters");
  if (typed.startsWith("'")) return typed.slice(1);
  if (/^[=+]/.test(typed)) return "#FORMULA";
  return typed !== "" && !Number.isNaN(Number(typed)) ? Number(typed) : typed;
}

class Tab {
  cells = [];
  constructor(readonly name) {}
  setFrozenRows() {}
  getName = () => this.name;
  getLastRow = () => this.cells.findLastIndex((row) => row?.some((cell) => cell !== "")) + 1;
  getLastColumn = () =>
    Math.max(0, ...this.cells.flatMap((row) => row.findLastIndex((cell) => (cell ?? "") !== "") + 1));

  getRange(top, left, rows, columns) {
    if (Math.min(top, left, rows, columns) < 1) throw new Error("The range must be at least 1 by 1");
    const grid = (cell) =>
      Array.from({ length: rows }, (_, y) => Array.from({ length: columns }, (_, x) => cell(y, x)));
    return {
      getValues: () => grid((y, x) => this.cells[top - 1 + y]?.[left - 1 + x] ?? ""),
      setValues: (values) => {
        if (values.length !== rows || values.some((row) => row.length !== columns))
          throw new Error("Wrong size of data");
        grid((y, x) => {
          this.cells[top - 1 + y] ??= [];
          this.cells[top - 1 + y][left - 1 + x] = interpret(values[y][x]);
        });
      },
    };
  }
}

export class Google {
  tabs = new Map();
  source = SCRIPTS.new;
  /** Calls to Sheets, which are what makes a real script slow. */
  calls = 0;
  requests = [];
  /** "page" fails before the script runs, "answer" after it, "login" redirects elsewhere, and "stall" never answers. */
  fault;
  answers = [];
  server = createServer((request, response) => this.serve(request, response));

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  get origin() {
    return `http://127.0.0.1:${this.server.address().port}`;
  }

  get link() {
    return { url: `${this.origin}/macros/s/ID/exec`, sheetId: SHEET_ID, secret: SECRET };
  }

  /** A tab's rows, by its headers. */
  rows(name) {
    const tab = this.tabs.get(name);
    const [headers = [], ...rows] = tab?.cells.slice(0, tab.getLastRow()) ?? [];
    return rows.map((row) => Object.fromEntries(headers.map((header, index) => [header, row[index] ?? ""])));
  }

  column(name, header) {
    return this.rows(name).map((row) => row[header]);
  }

  /** Counts each call on a book, and on the tabs and ranges that come from it. */
  counted(thing) {
    if (Array.isArray(thing)) return thing[0] instanceof Tab ? thing.map((tab) => this.counted(tab)) : thing;
    if (typeof thing !== "object" || thing === null) return thing;
    const method =
      (target, name) =>
      (...args) => {
        this.calls++;
        return this.counted(target[name](...args));
      };
    return new Proxy(thing, { get: method });
  }

  async serve(request, response) {
    const url = new URL(request.url, this.origin);
    const contents = await text(request);
    this.requests.push(request.url);
    const page = () => response.writeHead(200, { "Content-Type": "text/html" }).end("<html>Sorry</html>");
    if (url.pathname === "/macros/echo") {
      if (this.fault === "answer" || request.method !== "GET") return page();
      return response
        .writeHead(200, { "Content-Type": "application/json" })
        .end(this.answers[url.searchParams.get("key")]);
    }
    if (this.fault === "stall") return;
    if (this.fault === "page" || !url.pathname.endsWith("/exec")) return page();
    // The same server under another name is another origin, so a request that followed would be seen here.
    if (this.fault === "login")
      return response.writeHead(302, { Location: `http://localhost:${url.port}/login` }).end();
    const key = this.answers.push(this.run(request.method, Object.fromEntries(url.searchParams), contents)) - 1;
    response.writeHead(302, { Location: `${this.origin}/macros/echo?key=${key}` }).end();
  }

  run(method, parameter, contents) {
    const book = {
      getSheets: () => [...this.tabs.values()],
      getSheetByName: (name) => this.tabs.get(name) ?? null,
      insertSheet: (name) => this.tabs.set(name, new Tab(name)).get(name),
    };
    const openById = (id) => {
      if (id !== SHEET_ID) throw new Error("No spreadsheet has that id");
      return this.counted(book);
    };
    const script = {
      SpreadsheetApp: { openById, flush() {} },
      LockService: { getScriptLock: () => ({ waitLock() {}, releaseLock() {} }) },
      PropertiesService: { getScriptProperties: () => ({ getProperty: () => null }) },
      ContentService: { MimeType: {}, createTextOutput: (body) => ({ setMimeType: () => body }) },
    };
    runInNewContext(this.source, script);
    return method === "POST" ? script.doPost({ parameter, postData: { contents } }) : script.doGet({ parameter });
  }

  /** Calls the script directly, as another program might. */
  post(action, fields = {}) {
    return JSON.parse(this.run("POST", { action }, JSON.stringify({ secret: SECRET, sheetId: SHEET_ID, ...fields })));
  }

  dispose() {
    this.server.closeAllConnections();
    this.server.close();
  }
}
