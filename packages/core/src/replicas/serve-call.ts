import type { Event } from "@ag-ui/core";
import { WaystateError } from "../base/index.js";
import type { ThreadKey } from "../contracts/index.js";
import { isMisplaced } from "../dispatch/index.js";
import type { Call, CallReply } from "./calls.js";

/** What serves the calls of other engines. */
export interface Callee {
  isLive(key: ThreadKey): boolean;
  commands: Record<string, (options: never) => Promise<unknown>>;
  /** The events of a request that joins the thread's live run. */
  join(call: Extract<Call, { request: object }>, signal: AbortSignal): Promise<AsyncIterable<Event>>;
  /** Logs a failure, and makes it safe to show. */
  explain(cause: unknown): WaystateError;
}

/** Serves another engine's call on a thread that is live here. Its caller sees to any other thread. */
export async function* serveCall(callee: Callee, json: string, signal: AbortSignal): AsyncIterable<string> {
  const call = JSON.parse(json) as Call;
  if (!("isSurvey" in call) && !callee.isLive(call.key)) return;
  try {
    for await (const reply of replies(callee, call, signal)) yield JSON.stringify(reply);
  } catch (cause) {
    if (isMisplaced(cause) || WaystateError.is(cause, "ENGINE_CLOSED")) return;
    const { code, message } = callee.explain(cause);
    yield JSON.stringify({ error: { code, message } } satisfies CallReply);
  }
}

async function* replies(callee: Callee, call: Call, signal: AbortSignal): AsyncIterable<CallReply> {
  if ("request" in call) {
    for await (const event of await callee.join(call, signal)) yield { event };
    return yield { done: true };
  }
  const { key, identity, name, options } = call;
  const command = callee.commands[name];
  if (!command)
    throw new WaystateError("CONFLICT", `The replica that runs this thread does not know "${name}".`);
  yield { done: true, result: await command({ ...options, workflow: key.workflow, identity } as never) };
}
