import type { ThreadFacts } from "../access/index.js";
import type { Json, JsonObject } from "../base/index.js";
import type { Footprint } from "../capacity/index.js";
import type { ReadAhead, Store, ThreadKey } from "../contracts/index.js";
import { allRows } from "./all-rows.js";
import { fromStored, readStored, toStored } from "./stored-json.js";

/** What somebody did to a thread. In a case, an entry is `confidential` unless it says otherwise. */
export type AuditEntry = JsonObject & { action: string; by: string };

/** The entry of an answer. Only one to an approval says whether it `approved`. */
export type AnswerEntry = {
  action: "answer";
  by: string;
  interruptId: string;
  /** That which the next message was to have. The first format has neither this nor `result`. */
  position?: number;
  result?: "counted" | "settled";
  status: "resolved" | "cancelled";
  question?: string;
  shown?: Json;
  payload?: Json;
  approved?: boolean;
  edited?: Json;
};

/** All that a thread's owner may read of a confidential entry. A new field is withheld until it is listed here. */
const OUTLINE = [
  "action",
  "by",
  "onBehalfOf",
  "to",
  "interruptId",
  "toolCallId",
  "position",
  "result",
  "question",
  "status",
  "approved",
  "release",
  "code",
  "found",
  "taken",
  "from",
  "revision",
  "erased",
];

/** All that an erasure leaves of an entry: who did what, in words of Waystate's own. The last keeps an open page from sending the conversation again. */
const AFTER_ERASURE = [
  "action",
  "by",
  "onBehalfOf",
  "to",
  "result",
  "status",
  "approved",
  "release",
  "code",
  "found",
  "taken",
  "firstMessageId",
];

const MAX_SUPPLANTED = 100;

export function storeEntry({ confidential, ...entry }: AuditEntry, isCase: boolean): string {
  return toStored((confidential ?? isCase) ? { ...entry, confidential: true } : entry);
}

/** Whether a thread is a case, or may have been one before it was deleted. */
export function mayBeCase({ isCase, status }: ThreadFacts): boolean {
  return isCase || status === undefined;
}

export function readEntry(json: string): AuditEntry {
  const { confidential: _, ...entry } = fromStored<AuditEntry>(json);
  return entry as AuditEntry;
}

/** An entry as the thread's owner may read it. What an operator has supplied as a step's output is private, as any output is. */
export function readEntryAsOwner(json: string, thread: ThreadFacts): AuditEntry {
  const { format, record } = readStored<AuditEntry>(json);
  const { confidential, output: _, ...entry } = record;
  const byOther = entry.by !== thread.user;
  // The first format did not say, and kept the data of an approval that the owner withdrew.
  const isOthersAnswer = format === 1 && (byOther || entry.status === "cancelled");
  // An entry may be from before the thread became a case.
  const withheld =
    confidential ?? (entry.action === "answer" ? isOthersAnswer : byOther && mayBeCase(thread));
  return Object.fromEntries(
    Object.entries(entry).filter(([field]) => !withheld || OUTLINE.includes(field)),
  ) as AuditEntry;
}

export function outlineOfEntry(json: string): string {
  const kept = Object.entries(readEntry(json)).filter(([field]) => AFTER_ERASURE.includes(field));
  return toStored({ ...Object.fromEntries(kept), erased: true });
}

/** Whose audit trail is read, and on which account. */
interface Reader {
  key: ThreadKey;
  footprint: Footprint | undefined;
}

/** Every entry under this key, oldest first, those of deleted threads included. */
export async function* auditOf(
  store: Store,
  { key, footprint }: Reader,
): AsyncGenerator<{ entry: AuditEntry; at: number }> {
  for await (const { json, at } of allRows((query) => store.audit(key, query), { footprint }))
    yield { entry: readEntry(json), at };
}

/** The deletions of earlier threads with this key, oldest first. `by` is empty for retention. */
export async function deletionsOf(
  store: Store,
  thread: Reader & { ahead: ReadAhead },
): Promise<{ by: string; firstMessageId?: string }[]> {
  if (thread.ahead.hasAudit === false) return [];
  const deletions = [];
  for await (const { entry } of auditOf(store, thread))
    if (entry.action === "delete")
      deletions.push({ by: entry.by, firstMessageId: entry.firstMessageId as string | undefined });
  return deletions;
}

/** What a new thread keeps of those, so that it knows a page which still holds one of them. */
export function supplanted(deletions: { firstMessageId?: string }[]): string[] | undefined {
  const ids = deletions.flatMap(({ firstMessageId }) => firstMessageId ?? []).slice(-MAX_SUPPLANTED);
  return ids.length > 0 ? ids : undefined;
}

/** The answers that a thread had had by the time `until`. Only those to approvals come with their data. */
export async function answersOf(
  store: Store,
  thread: Reader,
  until: number,
): Promise<(AnswerEntry & { at: number })[]> {
  const answers: (AnswerEntry & { at: number })[] = [];
  for await (const { entry, at } of auditOf(store, thread)) {
    if (entry.action === "delete") answers.length = 0;
    if (entry.action !== "answer" || at > until) continue;
    const { payload, shown, ...outline } = entry as AnswerEntry;
    answers.push({ ...outline, ...(outline.approved !== undefined && { payload, shown }), at });
  }
  return answers;
}
