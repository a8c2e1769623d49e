// What the load benchmark measures Parlour against: Lowest Unique Number on Socket.IO, with the
// same events, in memory only. It checks a pick, and does nothing else that it could leave out.

import { createHash, randomBytes } from "node:crypto";
import { Server } from "socket.io";

export const io = new Server({ serveClient: false });
const rooms = new Map();
const POINTS = [10, 9, 7, 6, 5, 4, 4, 3, 2];

function open(room) {
  room.round += 1;
  room.picks = new Map();
  const { round, maxNumber } = room;
  io.to(room.code).emit("round:open", { gameId: "g1", round, endsAt: Date.now() + 600_000, maxNumber });
}

function reveal(room) {
  const pickers = new Map();
  for (const [seat, number] of room.picks) pickers.set(number, pickers.has(number) ? null : seat);
  const unique = [...pickers].filter(([, seat]) => seat).sort(([a], [b]) => a - b);
  const [winningNumber = null, winner] = unique[0] ?? [];
  io.to(room.code).emit("round:reveal", {
    gameId: "g1",
    round: room.round,
    winningNumber,
    winnerName: winner?.name ?? null,
    strategyPoints: winner ? (POINTS[winningNumber - 1] ?? 1) : 0,
    totalGuesses: room.picks.size,
    uniqueCount: unique.length,
  });
  room.picks = undefined;
}

io.on("connection", (socket) => {
  const token = socket.handshake.auth.token ?? randomBytes(32).toString("hex");
  const playerId = createHash("sha256").update(token).digest("hex").slice(0, 32);
  socket.emit("session", { token, playerId, publicId: playerId.slice(0, 10), protocol: 1, build: "baseline" });
  let room;
  let seat;

  // It has stored nothing, so any code names a room.
  function enter(code) {
    if (!rooms.has(code)) rooms.set(code, { code, seats: new Map(), round: 0, maxNumber: 10_000 });
    room = rooms.get(code);
    socket.join(code);
  }
  socket.on("clock:sync", (_, ack) => ack({ ok: true, serverTime: Date.now() }));
  socket.on("room:host", ({ room: code }, ack) => {
    enter(code);
    ack({ ok: true, role: "host" });
  });
  socket.on("room:join", ({ room: code, name }, ack) => {
    enter(code);
    seat = room.seats.get(playerId) ?? { seatId: `s${room.seats.size + 1}`, name };
    room.seats.set(playerId, seat);
    ack({ ok: true, ...seat });
  });
  socket.on("pick", ({ round, number }, ack) => {
    if (!seat || !room.picks || round !== room.round) return ack({ ok: false, code: "wrong_phase" });
    if (!Number.isInteger(number) || number < 1 || number > room.maxNumber) return ack({ ok: false, code: "invalid" });
    room.picks.set(seat, number);
    ack({ ok: true });
  });
  for (const name of ["game:start", "game:next"]) {
    socket.on(name, (_, ack) => {
      (room.picks ? reveal : open)(room);
      ack({ ok: true });
    });
  }
});
