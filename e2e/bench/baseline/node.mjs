import { createServer } from "node:http";
import { io } from "./game.mjs";

const http = createServer();
io.attach(http);
http.listen({ port: Number(process.argv[2]), host: "127.0.0.1", backlog: 4096 });
