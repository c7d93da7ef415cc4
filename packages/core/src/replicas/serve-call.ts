import { admit } from "../engine/admit.js";
import type { Dispatcher } from "../engine/dispatcher.js";
import { WaystateError } from "../errors/waystate-error.js";
import { Follower } from "../protocol/follower.js";
import type { Catalogue } from "../workflow/catalogue.js";
import { type Call, type CallReply, type Errands, isMisplaced } from "./calls.js";

/** What serves the calls of other engines. */
export interface Callee {
  dispatcher: Dispatcher;
  catalogue: Catalogue;
  errands: Errands;
  /** Logs a failure, and makes it safe to show. */
  explain: (cause: unknown) => WaystateError;
}

/** Serves another engine's call on a thread that is live here. Its caller sees to any other thread. */
export async function* serveCall(callee: Callee, json: string, signal: AbortSignal): AsyncIterable<string> {
  const call = JSON.parse(json) as Call;
  if (!callee.dispatcher.runs.get(call.key)) return;
  try {
    for await (const reply of replies(callee, call, signal)) yield JSON.stringify(reply);
  } catch (cause) {
    if (isMisplaced(cause) || WaystateError.is(cause, "ENGINE_CLOSED")) return;
    const { code, message } = callee.explain(cause);
    yield JSON.stringify({ error: { code, message } } satisfies CallReply);
  }
}

async function* replies(
  { dispatcher, catalogue, errands }: Callee,
  call: Call,
  signal: AbortSignal,
): AsyncIterable<CallReply> {
  const { key, identity } = call;
  if (call.name !== "run") {
    const errand = errands[call.name] as (options: object) => Promise<unknown>;
    yield { done: true, result: await errand({ ...call.options, workflow: key.workflow, identity }) };
    return;
  }
  const follower = new Follower(call.request, dispatcher.services.maxBacklogBytes);
  signal.addEventListener("abort", () => void follower.events.return());
  const visit = { request: call.request, identity, follower };
  await admit(dispatcher, catalogue.find(key.workflow), key, visit, { joinOnly: true });
  for await (const event of follower.events) yield { event };
  yield { done: true };
}
