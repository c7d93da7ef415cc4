// Runs one flood until its parent asks how the requests have ended.
import { setPriority } from "node:os";
import { FLOODS } from "./floods.mjs";

// A real flood comes from other machines, and takes no core from the server or its other users.
setPriority(10);
const [name, base] = process.argv.slice(2);
const { clients, prepare } = FLOODS[name];
const send = await prepare(base);
const endings = {};

async function client(n) {
  for (;;) {
    const ending = await send(n);
    endings[ending] = (endings[ending] ?? 0) + 1;
  }
}

process.on("message", () => process.send(endings));
process.on("disconnect", () => process.exit());
for (let n = 0; n < clients; n++) void client(n);
process.send("flooding");
