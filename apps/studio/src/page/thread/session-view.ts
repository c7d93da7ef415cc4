import type { Interrupt } from "@ag-ui/core";
import type { ApiThread, ThreadSnapshot } from "@waystate/client";
import type { AccessAction, HistoryItem, Transition, WaystateCapabilities } from "@waystate/core";
import type { RunningMachine } from "../chart/lighting.js";

/** A thread as the page shows it: the client's snapshot, with what is read beside it. */
export interface ThreadView extends Pick<
  ThreadSnapshot,
  "messages" | "hasEarlier" | "state" | "status" | "failure" | "details"
> {
  capabilities: WaystateCapabilities;
  phase: "new" | "loading" | "open" | "missing" | "deleted" | "unreadable";
  /** Whether a run is under way, or the page has yet to read what one has left. */
  running: boolean;
  /** What this user may answer, with the calls to frontend tools. */
  interrupts: readonly Interrupt[];
  /** The one whose answer is under way. */
  answering: string | undefined;
  /** Why the last answer was not valid, where the interrupt does not say so itself. */
  refused: { id: string; message: string } | undefined;
  history: readonly HistoryItem[];
  /** The transitions of `history` that no rewind has undone. Both keep up with a live run. */
  steps: readonly Transition[];
  /** The server's remarks on the latest turn. */
  notices: readonly string[];
  /** Whether a message has failed to arrive, as far as the page knows. */
  unsent: boolean;
  /** Why the latest turn failed. */
  error: unknown;
  /** Why the page may be out of date. */
  readError: unknown;
  /** Whether the user may do something to the thread now, or `undefined` while that is not known. */
  may: (action: AccessAction) => boolean | undefined;
}

export function machineOf(state: Record<string, unknown> | undefined): RunningMachine | undefined {
  return state?.$machine as RunningMachine | undefined;
}

/** Names a thread in the keys of its drafts. */
export function placeOf({ workflow, threadId, user }: ApiThread): string {
  return JSON.stringify([workflow, threadId, user]);
}
