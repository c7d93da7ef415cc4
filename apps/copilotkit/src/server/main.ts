import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import express from "express";
import { startExamples } from "./examples-server.js";
import { relayWatch } from "./relay-watch.js";
import { runtime } from "./runtime.js";
import { threadRoutes } from "./thread-routes.js";

const { PORT, DATA_DIR, WAYSTATE_URL } = process.env;

async function main(): Promise<void> {
  const port = Number(PORT || 3001);
  if (!Number.isInteger(port) || port < 0 || port > 65_535)
    throw new Error(`PORT must be a number up to 65535, not "${PORT}".`);
  if (WAYSTATE_URL && !/^https?:\/\//.test(WAYSTATE_URL))
    throw new Error(
      `WAYSTATE_URL must be a URL such as http://127.0.0.1:3000/agents, not "${WAYSTATE_URL}".`,
    );
  const waystateUrl = WAYSTATE_URL || (await startExamples(DATA_DIR || ".data"));

  const server = express()
    // Nobody signs in, so a web page must not get here by pointing its own name at 127.0.0.1.
    .use(({ hostname }, response, next) =>
      hostname === "127.0.0.1" || hostname === "localhost" ? next() : response.sendStatus(403),
    )
    .use("/api/threads", threadRoutes(waystateUrl))
    .get("/api/refund/threads/:threadId/watch", relayWatch(waystateUrl))
    .use(runtime(waystateUrl))
    .use(express.static(fileURLToPath(new URL("../page", import.meta.url))))
    .listen(port, "127.0.0.1");
  await once(server, "listening");

  console.log(`Open the refund desk at http://127.0.0.1:${(server.address() as AddressInfo).port}/
Waystate is at ${waystateUrl}`);
}

main().catch((error: NodeJS.ErrnoException) => {
  console.error(error.code === "EADDRINUSE" ? `${error.message}. Set PORT to a free port.` : error.message);
  process.exit(1);
});
