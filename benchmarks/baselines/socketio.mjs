// Socket.IO on Node. It stores each guess and then sends a card of the product's size. It has no
// rules and no identity. Arguments: port, database (a URL or a file), and "single" or "batched".
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

import { Server } from "socket.io";

const [port, database, commits] = process.argv.slice(2);
const sample = JSON.parse(readFileSync(new URL("card.json", import.meta.url)));
const INSERT = "INSERT INTO games_event (stream, seq, at, actor, command, data, type, version)";

async function postgres() {
  const pool = new (await import("pg")).default.Pool({ connectionString: database });
  const one = `${INSERT} VALUES ($1, $2, $3, $4, $5, $6, 'attempt.guessed', 1)`;
  const many = `${INSERT} SELECT *, 'attempt.guessed', 1 FROM unnest(
    $1::text[], $2::int[], $3::bigint[], $4::text[], $5::text[], $6::jsonb[])`;
  const columns = (rows) => rows[0].map((_, index) => rows.map((row) => row[index]));
  return (rows) =>
    rows.length === 1
      ? pool.query({ name: "one", text: one, values: rows[0] })
      : pool.query({ name: "many", text: many, values: columns(rows) });
}

async function sqlite() {
  const db = new (await import("better-sqlite3")).default(database);
  db.pragma("synchronous = FULL");
  const insert = db.prepare(`${INSERT} VALUES (?, ?, ?, ?, ?, ?, 'attempt.guessed', 1)`);
  return db.transaction((rows) => rows.forEach((row) => insert.run(row)));
}

const commit = await (database.startsWith("postgres") ? postgres() : sqlite());

let waiting = [];
let committing = false;

async function drain() {
  while (waiting.length) {
    const batch = waiting;
    waiting = [];
    await commit(batch.map(({ row }) => row));
    for (const { resolve } of batch) resolve();
  }
  committing = false;
}

function store(row) {
  if (commits === "single") return commit([row]);
  if (!committing) setImmediate(drain);
  committing = true;
  return new Promise((resolve) => waiting.push({ row, resolve }));
}

const http = createServer();
const io = new Server(http, { transports: ["websocket"] });

io.on("connection", (socket) => {
  const { room, player } = socket.handshake.query;
  let guesses = 0;
  const card = () => ({
    ...sample.card,
    id: player,
    guesses,
    rows: Array((guesses % 6) + 1).fill(sample.row),
  });
  socket.join(room);
  socket.emit("frame", { type: "snapshot", view: { round: 1, players: [card()] } });
  socket.on("command", async ({ id, guess }) => {
    const data = JSON.stringify({ move: { guess } });
    await store([`attempt:${room}:${player}`, ++guesses, Date.now(), player, id, data]);
    io.to(room).emit("frame", { type: "update", players: [card()] });
    socket.emit("frame", { type: "result", id, ok: true });
  });
});

http.listen({ host: "127.0.0.1", port: Number(port), backlog: 65535 });
