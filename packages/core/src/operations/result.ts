import { cloneJson, type Json, WaystateError } from "../base/index.js";
import type { ThreadKey } from "../contracts/index.js";
import type { Dispatcher } from "../dispatch/index.js";
import { outputOf } from "../thread/index.js";
import { isOutputPrivate, type Workflow } from "../workflow/index.js";
import { followThread, type Watching } from "./watch.js";

/** Waits for the machine's output, through every retry and pause. It holds no thread in memory meanwhile. */
export async function resultOf(
  dispatcher: Dispatcher,
  workflow: Workflow,
  key: ThreadKey,
  { identity, signal }: Watching,
): Promise<Json | undefined> {
  const isPrivate = isOutputPrivate(workflow);
  const ends = await followThread(dispatcher, key, { identity, signal, trusted: true }, async (thread) => {
    const { stored, facts } = thread;
    const { life } = stored;
    if (life.status !== "finished" && life.status !== "held") return undefined;
    if (life.error) throw new WaystateError(life.error.code, life.error.message);
    const isShown =
      !isPrivate || (await dispatcher.services.access.of(identity, { thread: facts }).may("inspect"));
    return { output: isShown ? cloneJson(outputOf(stored)) : undefined };
  });
  for await (const { output } of ends) return output;
  signal?.throwIfAborted();
  throw new WaystateError("ENGINE_CLOSED", "The server is stopping. The thread goes on when it is back.");
}
