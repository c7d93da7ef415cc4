// One replica of the benchmark. With no URL as its argument, it keeps its threads in memory.
import { createEngine, memoryStore } from "@waystate/core";
import { postgres } from "@waystate/postgres";
import { aguiRouter, singleUser } from "@waystate/server";
import express from "express";
import pg from "pg";
import { workflows } from "./workflows.mjs";

const [url] = process.argv.slice(2);
process.on("disconnect", () => process.exit());

let statements = 0;
class CountingClient extends pg.Client {
  query(...args) {
    statements++;
    return super.query(...args);
  }
}

const engine = await createEngine({
  store: url ? postgres(new pg.Pool({ connectionString: url, Client: CountingClient })) : memoryStore(),
  workflows: workflows((fact) => process.send({ ...fact, at: Date.now() })),
  keepOpenMs: 0,
});
const authenticate = (request) =>
  request.headers.identity ? JSON.parse(request.headers.identity) : singleUser(request);
const server = express()
  .get("/usage", (_, response) => {
    const { user, system } = process.cpuUsage();
    response.json({ statements, replicaMs: (user + system) / 1000 });
  })
  .get("/memory", (_, response) => {
    globalThis.gc();
    const { heapUsed, rss } = process.memoryUsage();
    response.json({ heapMb: heapUsed / 2 ** 20, rssMb: rss / 2 ** 20 });
  })
  .use(aguiRouter(engine, { authenticate }))
  .listen(0, "127.0.0.1", () => process.send({ base: `http://127.0.0.1:${server.address().port}` }));
