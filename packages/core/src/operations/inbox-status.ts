import { checkId, type Identity, ownerOf, WaystateError } from "../base/index.js";
import { mayAnswer, tally } from "../contracts/index.js";
import type { Services } from "../dispatch/index.js";
import { type AnswerEntry, auditOf, pauseIdOf } from "../thread/index.js";
import { isoTime } from "./paging.js";
import { readThread } from "./read-thread.js";

/** Names an inbox item, also one that has closed. */
export interface InboxRef {
  interruptId: string;
  workflow: string;
  threadId: string;
  requester: string;
}

/** What has become of an inbox item. */
export interface InboxStatus {
  /** One that is `edited` is open under another id. One that is `closed` has ended with no answer, as at a deadline. */
  status: "open" | "edited" | "approved" | "declined" | "answered" | "cancelled" | "closed";
  /** Who has said yes to its latest data. */
  votes: string[];
  /** While it is open, under any id: how many people it takes at least. */
  needed?: number;
  /** The caller's own answer to this very id. */
  mine?: { status: "resolved" | "cancelled"; approved?: boolean; at: string };
}

/** For those who have answered it, or may now. It is how somebody whose reply was lost learns whether their answer arrived. */
export async function inboxStatus(
  services: Services,
  { identity, interruptId, workflow, threadId, requester }: InboxRef & { identity: Identity },
): Promise<InboxStatus> {
  for (const [name, id] of Object.entries({ interruptId, threadId, requester })) checkId(id, name);
  const key = { ...ownerOf(identity, requester), workflow, threadId };
  const isSame = (id: string): boolean => pauseIdOf(id) === pauseIdOf(interruptId);
  // The thread first: an answer between the two reads then shows in the audit trail, which has the last word.
  const { thread } = await readThread(services, key, identity, "inbox");
  const [id, question] =
    Object.entries(thread.checkpoint?.questions ?? {}).find(([each]) => isSame(each)) ?? [];
  const answers: (AnswerEntry & { at: number; isEdit: boolean })[] = [];
  for await (const { entry, at } of auditOf(services.store, thread)) {
    if (entry.action !== "answer" || !isSame(entry.interruptId as string)) continue;
    const { payload: _, shown: __, edited, ...outline } = entry as AnswerEntry;
    answers.push({ ...outline, isEdit: edited !== undefined, at });
  }
  const own = answers.filter(({ by }) => by === identity.user);
  if (own.length === 0 && !(question && mayAnswer(question, identity, key)))
    throw new WaystateError(
      "NOT_FOUND",
      "You have not answered such an interrupt, and it is not open to you.",
    );

  const given = own.findLast((answer) => answer.interruptId === interruptId);
  const mine = given && { mine: { status: given.status, approved: given.approved, at: isoTime(given.at) } };
  const last = answers.at(-1);
  const isSettled = last?.result === "settled";
  if (question && !isSettled) {
    const { votes, needed } = tally(question);
    return { status: id === interruptId ? "open" : "edited", votes, needed, ...mine };
  }
  const current = answers.slice(
    Math.max(
      answers.findLastIndex(({ isEdit }) => isEdit),
      0,
    ),
  );
  const votes = [...new Set(current.flatMap(({ approved, by }) => (approved ? by : [])))];
  return { status: isSettled ? outcomeOf(last) : "closed", votes, ...mine };
}

function outcomeOf({ status, approved }: AnswerEntry): InboxStatus["status"] {
  if (status === "cancelled") return "cancelled";
  return approved === undefined ? "answered" : approved ? "approved" : "declined";
}
