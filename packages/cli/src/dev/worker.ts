// One version of the user's code, in a process of its own, so that a reload leaves nothing of it behind.

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { createEngine, memoryStore } from "@waystate/core";
import { engineOptionsOf } from "../explore/read-only.js";
import { describeFailure } from "../failure.js";
import { loadProject } from "../load-project.js";
import { exit } from "../output.js";
import { stopSignal } from "../serve/listen.js";
import { type RunningServer, startServer } from "../serve/start-server.js";
import { importedFiles } from "./imported-files.js";
import type { Replies, Reply, Requests, Tidings } from "./messages.js";
import { saveStatus } from "./save-status.js";

/** How long a worker that was retiring goes on once it is dismissed: as long as an engine gives its effects by default. */
const LAST_WAIT_MS = 25_000;

const dismissed = once(process, "disconnect");
const own = new Set(importedFiles());
let server: RunningServer | undefined;
let serving = false;
const save = saveStatus();

async function next<Step extends keyof Requests>(): Promise<Requests[Step]> {
  const [request] = await once(process, "message");
  return request as Requests[Step];
}

function reply(message: Reply<keyof Replies>): void {
  if (process.connected) process.send?.(message);
}

// Ctrl+C reaches the whole process group, and it is for the parent to act on.
void stopSignal();
// Until it opens the store, a worker has nothing to save.
void dismissed.then(() => serving || exit());
try {
  const { files, db } = await next<"load">();
  const project = await loadProject(files);
  // A workflow or an option that the engine refuses must be found while the last good version is still serving.
  await (
    await createEngine({
      ...engineOptionsOf(project, { db }),
      workflows: project.workflows,
      store: memoryStore(),
    })
  ).close();
  reply({
    workflows: project.workflows.map(({ name }) => name),
    sources: importedFiles().filter((file) => !own.has(file)),
  });

  const options = { ...(await next<"serve">()), host: "127.0.0.1", port: 0, studio: true };
  serving = true;
  server = await startServer({ ...project, authenticate: undefined }, { ...options, routes: save.routes });
  reply({ port: Number(server.url.port), misfits: await server.engine.verify() });
} catch (error) {
  reply({ failure: describeFailure(error) });
}
const retired = new Promise<"retired">((resolve) => {
  process.on("message", (tidings: Tidings) =>
    "save" in tidings ? save.set(tidings.save) : resolve("retired"),
  );
});
if ((await Promise.race([dismissed, retired])) === "retired")
  await Promise.race([server?.close({ effectsMs: Infinity }), dismissed.then(() => sleep(LAST_WAIT_MS))]);
else await server?.close();
await exit();
