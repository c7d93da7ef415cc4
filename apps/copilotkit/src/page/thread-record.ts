import type { Refund } from "./desk-state.js";
import { threadId } from "./thread-id.js";

/** An answer to an approval, as the audit trail has it. */
export interface Answer {
  interruptId: string;
  question: string;
  /** The message that the question followed. */
  afterMessageId?: string;
  shown: Refund;
  approved: boolean;
  edited?: Refund;
}

/** What Waystate has stored. A thread that has not started has only the empty lists. */
export interface ThreadRecord {
  status?: "running" | "waiting" | "parked" | "failed" | "held" | "finished";
  error?: { code: string; message: string };
  revision?: number;
  runId?: string;
  messageIds: string[];
  answers: Answer[];
}

export const NO_THREAD: ThreadRecord = { messageIds: [], answers: [] };

const ADDRESS = `/api/threads/${encodeURIComponent(threadId)}`;
const TIMEOUT_MS = 30_000;

/** Resolves with nothing if the record could not be read. */
export async function readRecord(): Promise<ThreadRecord | undefined> {
  try {
    const response = await fetch(ADDRESS, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) return undefined;
    return response.status === 204 ? NO_THREAD : ((await response.json()) as ThreadRecord);
  } catch {
    return undefined;
  }
}

/** Has a failed or stopped step tried again. Only loading the thread afterwards tells what came of it. */
export async function requestRetry(): Promise<void> {
  await fetch(`${ADDRESS}/retry`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: "{}",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
}
