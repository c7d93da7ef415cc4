import type { Event } from "@ag-ui/core";
import type { ErrorCode, Identity } from "../base/index.js";
import type { ThreadKey } from "../contracts/index.js";

/** What one engine asks of another. Engines of two releases exchange these during a deploy. */
export type Call = { key: ThreadKey; identity: Identity } & (
  | { name: "run"; request: object }
  /** A command is a call with no stream that may need the thread's live run. A survey is of the engine, and needs none. */
  | { name: string; options: object; isSurvey?: true }
);

/** Events, and then one of the others. Replies that stop short of that mean: decide again. */
export type CallReply =
  | { event: Event }
  | { done: true; result?: unknown }
  | { error: { code: ErrorCode; message: string } };
