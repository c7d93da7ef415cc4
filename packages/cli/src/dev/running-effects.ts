import { setTimeout as sleep } from "node:timers/promises";
import { createApi } from "@waystate/client";
import { API } from "../serve/listen.js";

const POLL_MS = 250;
/** A machine that polls always has some effect under way. After this many looks that find only new ones, none is long. */
const BRIEF_LOOKS = 4;

/** Yields the names of the effects that the server on `port` is running, for as long as one goes on from look to look. */
export async function* longEffects(port: number): AsyncGenerator<string[]> {
  let before = new Map<string, string>();
  for (let brief = 0; brief < BRIEF_LOOKS; await sleep(POLL_MS)) {
    // A server that cannot say still lets its effects end as it stops.
    const now = await runningEffects(port).catch(() => new Map<string, string>());
    if (now.size === 0) return;
    const names = new Set([...now].flatMap(([key, name]) => (before.has(key) ? name : [])));
    brief = names.size > 0 ? 0 : brief + 1;
    if (names.size > 0) yield [...names];
    before = now;
  }
}

async function runningEffects(port: number): Promise<Map<string, string>> {
  const api = createApi({ url: `http://127.0.0.1:${port}${API}` });
  const found = new Map<string, string>();
  for (const { name: workflow } of await api.workflows()) {
    for (const { threadId, user } of (await api.threads.list({ workflow, user: "*", status: "running" }))
      .items) {
      const { effects } = await api.threads.get({ workflow, threadId, user });
      for (const { name, idempotencyKey } of effects)
        found.set(JSON.stringify([threadId, idempotencyKey]), name);
    }
  }
  return found;
}
