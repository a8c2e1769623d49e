import { Server as Engine } from "@socket.io/bun-engine";
import { io } from "./game.mjs";

const engine = new Engine({ path: "/socket.io/" });
io.bind(engine);
export default { port: Number(process.argv[2]), hostname: "127.0.0.1", ...engine.handler() };
