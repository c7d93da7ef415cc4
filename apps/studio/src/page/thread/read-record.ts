import type { Api, ApiThread } from "@waystate/client";
import type { AuditItem } from "@waystate/core";
import { isRefused } from "../parts/failures.js";

/** An answer in the audit trail. Its data is left out for somebody who may not read it. */
export interface GivenAnswer {
  interruptId: string;
  by: string;
  at: string;
  status: "resolved" | "cancelled";
  result?: "counted" | "settled";
  question?: string;
  /** Only for an approval. */
  approved?: boolean;
  toolCallId?: string;
  afterMessageId?: string;
  shown?: unknown;
  edited?: unknown;
  payload?: unknown;
}

/** What a thread's audit trail adds to its messages. */
export interface ThreadRecord {
  answers: GivenAnswer[];
  /** For a fork. `at` is the time of the step that was copied, unless that thread can no longer be read. */
  origin?: { threadId: string; at?: string };
}

/** A fork has its original's messages and none of its trail, so the answers from before it are read there. */
export async function readRecord(
  api: Api,
  thread: ApiThread,
  descendants: string[] = [],
): Promise<ThreadRecord> {
  const entries = await entriesOf(api, thread);
  const answers = entries.filter(({ action }) => action === "answer") as unknown as GivenAnswer[];
  const [first] = entries;
  if (first?.action !== "fork") return { answers };

  const { from: threadId, revision } = first as AuditItem & { from: string; revision: number };
  const source = { ...thread, threadId };
  const page = await api.threads.history({ ...source, after: revision - 1, limit: 1 }).catch(unlessRefused);
  const at = page?.items[0]?.at;
  // A later thread may have taken the original's id.
  if (at === undefined || at > first.at || descendants.includes(threadId))
    return { answers, origin: { threadId } };
  const before = await readRecord(api, source, [...descendants, thread.threadId]);
  return {
    answers: [...before.answers.filter((answer) => answer.at <= at), ...answers],
    origin: { threadId, at },
  };
}

/** Those up to a deletion are of an earlier thread with this id. */
async function entriesOf(api: Api, thread: ApiThread): Promise<AuditItem[]> {
  const entries: AuditItem[] = [];
  let cursor: string | undefined;
  do {
    const page = await api.threads.audit({ ...thread, cursor, limit: 500 }).catch(unlessRefused);
    entries.push(...(page?.items ?? []));
    cursor = page?.next;
  } while (cursor !== undefined);
  return entries.slice(entries.findLastIndex(({ action }) => action === "delete") + 1);
}

function unlessRefused(error: unknown): undefined {
  if (!isRefused(error)) throw error;
  return undefined;
}
