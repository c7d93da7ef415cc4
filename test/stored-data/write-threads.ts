import assert from "node:assert/strict";
import type { Store } from "@waystate/core";
import { startApplication } from "./application.js";
import { cases, OPENING } from "./cases.js";

/** Leaves every case in `store`, and returns what could be read of each. */
export async function writeThreads(store: Store) {
  const application = await startApplication(store, { writing: true });
  const written: Record<string, unknown> = {};
  for (const [name, { threadId, leave, leftAs = "waiting" }] of Object.entries(cases)) {
    const thread = application.thread(name, threadId);
    await (leave ? leave(thread, application) : thread.send(OPENING));
    if (leftAs !== "running") await application.engine.idle();
    const whole = await thread.whole();
    assert.equal(whole.thread.status, leftAs, name);
    written[name] = whole;
  }
  await application.close();
  return written;
}
