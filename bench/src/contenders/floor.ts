import { randomUUID } from "node:crypto";
import Database from "better-sqlite3";
import { createActor, fromPromise, toPromise } from "xstate";
import type { Contender, Settings } from "./contender.js";
import { loopMachine } from "./loop-machine.js";

/**
 * Bare XState, and one row a step that holds the counter. It could not resume from that. `"flushed"` waits for the
 * disk at each row.
 */
export function open({ path, variant, steps }: Settings): Contender {
  const db = new Database(path);
  db.pragma("journal_mode = WAL");
  db.pragma(`synchronous = ${variant === "flushed" ? "FULL" : "NORMAL"}`);
  db.exec("CREATE TABLE IF NOT EXISTS steps (thread TEXT, json TEXT)");
  const insert = db.prepare("INSERT INTO steps VALUES (?, ?)");
  const machine = loopMachine(
    fromPromise<number, number>(async ({ input }) => input + 1),
    steps,
  );

  return {
    async loop(items) {
      const thread = randomUUID();
      const counts: number[] = [];
      const actor = createActor(machine, { input: { items } });
      actor.subscribe(({ value, context: { count } }) => {
        insert.run(thread, JSON.stringify({ value, count }));
        if (count > 0) counts.push(count);
      });
      return { counts, items: await toPromise(actor.start()) };
    },
    pauseAndResume: () => Promise.reject(new Error("The floor cannot resume.")),
    close: async () => void db.close(),
  };
}
