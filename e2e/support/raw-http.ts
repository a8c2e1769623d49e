// HTTP by hand, for requests that no well-behaved client would leave unfinished.

import { once } from "node:events";
import { connect } from "node:net";

/** Sends `text` to the server, and leaves the connection open. `heard` grows, and `ended` resolves when it closes. */
export async function sendRaw(server, text = "") {
  const socket = connect(server.port, "127.0.0.1").on("error", () => {});
  const raw = { socket, heard: "", ended: new Promise((done) => socket.on("close", done)) };
  socket.on("data", (chunk) => (raw.heard += chunk));
  await once(socket, "connect");
  socket.write(text);
  return raw;
}

export function uploadHead(room, token, bytes) {
  const bearer = token ? `Authorization: Bearer ${token}\r\n` : "";
  return `POST /api/rooms/${room}/teams/import HTTP/1.1\r\nHost: a\r\n${bearer}Content-Length: ${bytes}\r\n\r\n`;
}

export const statusOf = (raw) => Number(raw.heard.split(" ")[1] ?? 0);
