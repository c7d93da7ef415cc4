import { randomUUID } from "node:crypto";
import { EventType } from "@ag-ui/core";
import { createEngine, task, workflow } from "@waystate/core";
import { postgres } from "@waystate/postgres";
import { sqlite } from "@waystate/sqlite";
import { type Contender, POOL_SIZE, type Settings } from "./contender.js";
import { type LoopContext, loopMachine } from "./loop-machine.js";
import { IDENTITY, pause, resume, review } from "./review.js";

/** `"unflushed"` has the durability of the peers on SQLite. `"published"` sends the client all of the state. */
export async function open({ path, url, variant, steps }: Settings): Promise<Contender> {
  // Idempotent, since a peer also runs a step again after a crash.
  const step = task<number, number>({ idempotent: true, run: async ({ input }) => input + 1 });
  const loop = workflow(loopMachine(step, steps), {
    // Not a schema, so that the loop is what is timed.
    input: ({ input }) => input,
    state: (context: LoopContext) => (variant === "published" ? context : { count: context.count }),
  });
  const engine = await createEngine({
    workflows: [loop, review],
    store: url
      ? postgres(url, { maxConnections: POOL_SIZE })
      : sqlite(path, variant === "unflushed" ? { synchronous: "normal" } : {}),
  });

  return {
    async loop(items) {
      const result = { counts: [] as number[], items: -1 };
      const input = {
        threadId: randomUUID(),
        runId: "1",
        messages: [],
        forwardedProps: { input: { items } },
      };
      for await (const event of engine.run({
        workflow: loop,
        identity: IDENTITY,
        input: { ...input, protocolVersion: "1.0" },
      })) {
        if (event.type === EventType.RUN_FINISHED) result.items = event.result as number;
        if (event.type !== EventType.STATE_DELTA) continue;
        for (const change of event.delta)
          if (change.op === "replace" && change.path === "/count") result.counts.push(change.value as number);
      }
      return result;
    },
    async pauseAndResume(amount) {
      const threadId = randomUUID();
      return resume(engine, threadId, await pause(engine, threadId, amount));
    },
    close: () => engine.close(),
  };
}
