import { resolve } from "node:path";
import { savedIn } from "../explore/saved-file.js";
import { describeFailure } from "../failure.js";
import type { Output } from "../output.js";
import { announce } from "../serve/announce.js";
import { listen, stopSignal } from "../serve/listen.js";
import type { Database } from "../store-at.js";
import { describeMisfit } from "../wording.js";
import { frontDoor } from "./front-door.js";
import type { Replies, Requests } from "./messages.js";
import { longEffects } from "./running-effects.js";
import { SourceWatcher } from "./source-watcher.js";
import { WorkerProcess } from "./worker-process.js";

export interface DevOptions extends Database {
  port: number;
  allowOrigin?: string[];
  inspect?: boolean;
  inspectorUrl: string;
}

/** Serves `files` from a worker, and replaces it whenever a changed version loads. */
export async function dev(files: string[], options: DevOptions, output: Output): Promise<void> {
  const { db, schema, allowOrigin, inspect, inspectorUrl } = options;
  const serve: Requests["serve"] = { db, schema, allowOrigin, ...(inspect && { inspectorUrl }) };
  const watcher = new SourceWatcher(reload);
  let sources = files.map((file) => resolve(file));
  let loading: WorkerProcess | undefined;
  let serving: WorkerProcess | undefined;
  /** The port of the worker that is serving. It is pending while one takes over from another. */
  let port = Promise.resolve<number | undefined>(undefined);
  let stopping = false;

  /** Resolves with nothing if a later change overtook this one. */
  async function replace(): Promise<(Replies["load"] & Replies["serve"]) | undefined> {
    void loading?.kill();
    const worker = (loading = new WorkerProcess(output.json));
    try {
      const loaded = await worker.ask("load", { files, db });
      await watcher.files((sources = loaded.sources));
      await outwaitEffects(worker);
      if (worker.dismissed) return undefined;
      loading = undefined;
      const started = port.then(() => takeOver(worker));
      port = started.then((reply) => reply.port).catch(() => undefined);
      return { ...loaded, ...(await started) };
    } catch (error) {
      if (worker.dismissed) return undefined;
      await worker.stop();
      throw error;
    }
  }

  /** The old version serves meanwhile. To stop it under an effect would leave that effect's outcome unknown. */
  async function outwaitEffects(next: WorkerProcess): Promise<void> {
    const old = await port;
    let told = "";
    for await (const waitingFor of old === undefined ? [] : longEffects(old)) {
      if (next.dismissed) return;
      const text = `Waiting for ${waitingFor.join(", ")} to end before reloading. The last version serves until then.`;
      if (text === told) continue;
      serving?.tell({ save: { waitingFor } });
      output.report({ event: "waiting", effects: waitingFor }, (told = text));
    }
  }

  /** SQLite serves one process, so the old worker goes first. */
  async function takeOver(worker: WorkerProcess): Promise<Replies["serve"]> {
    await serving?.retire();
    const reply = await worker.ask("serve", serve);
    serving = worker;
    void worker.exited.then(() => {
      if (!worker.dismissed)
        output.failure({ code: "CRASHED", message: "The server crashed. Save a file to start it again." });
    });
    return reply;
  }

  function reload(): void {
    if (stopping) return;
    replace().then(
      (version) => {
        if (!version) return;
        const { workflows, misfits } = version;
        const lines = [`Reloaded ${workflows.join(", ")}`, ...misfits.map(describeMisfit)];
        output.report({ event: "reloaded", workflows, misfits }, lines.join("\n"));
      },
      async (error: unknown) => {
        await watcher.around(sources);
        const failure = describeFailure(error);
        serving?.tell({ save: { failure: failure.message } });
        output.failure(failure);
      },
    );
  }

  const url = await listen(
    frontDoor(() => port),
    "127.0.0.1",
    options.port,
  );
  const stopped = stopSignal();
  try {
    const first = await Promise.race([replace(), stopped]);
    if (first) announce(url, first.workflows, { studio: true, inspect, saved: savedIn(db) }, output);
    await stopped;
  } finally {
    stopping = true;
    await loading?.kill();
    // One that is retiring would otherwise take as long as its effects do.
    await serving?.stop();
    await port;
    await serving?.stop();
  }
}
