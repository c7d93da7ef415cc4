import type { Event } from "@ag-ui/core";
import type { Engine, Inbox, Threads } from "../engine/engine.js";
import type { Identity } from "../engine/identity.js";
import { type ErrorCode, WaystateError } from "../errors/waystate-error.js";
import type { RunRequest } from "../protocol/parse-request.js";
import type { ThreadKey } from "../store/store.js";
import { Elsewhere } from "./elsewhere.js";

/** The calls without a stream that may need a thread's live run. */
export type Errands = Pick<Engine, "send" | "cancel"> & Pick<Threads, "retry"> & Pick<Inbox, "answer">;

/** What one engine asks of another. Engines of two releases exchange these during a deploy. */
export type Call = { key: ThreadKey; identity: Identity } & (
  | { name: "run"; request: RunRequest }
  | { name: keyof Errands; options: object }
);

/** Events, and then one of the others. Replies that stop short of that mean: decide again. */
export type CallReply =
  | { event: Event }
  | { done: true; result?: unknown }
  | { error: { code: ErrorCode; message: string } };

/** Whether nothing of the call was committed, because another engine has the thread or was quicker to take it. */
export function isMisplaced(error: unknown): boolean {
  return error instanceof Elsewhere || WaystateError.is(error, "THREAD_LOST");
}
