import { setImmediate } from "node:timers";
import type { Interrupt } from "@ag-ui/core";
import { checkId, type Identity, ownerOf, WaystateError } from "../base/index.js";
import {
  type Approvers,
  audiencesFor,
  awaits,
  type InterruptRow,
  type People,
  isOwner,
  mayAnswer,
  tally,
  type ThreadKey,
  threadName,
} from "../contracts/index.js";
import type { Catalogue, Services } from "../dispatch/index.js";
import {
  fitting,
  fromStored,
  OpenThread,
  type StoredInterrupt,
  storedInterrupt,
  Thread,
} from "../thread/index.js";
import { labelsOf, type Workflow } from "../workflow/index.js";
import { isoTime, type Page, type PageOptions, readPage } from "./paging.js";

/** A page ends short once it has looked at this many rows beyond its limit. */
const MAX_PASSED_OVER = 500;

/** An open interrupt, as an approver sees it: the question and its data, and not the conversation. */
export interface InboxItem extends Omit<Interrupt, "subagentRunId"> {
  workflow: string;
  threadId: string;
  /** The thread's title, if its workflow gives one. Only the inbox has it, and `onInterrupt` does not. */
  title?: string;
  tenant?: string;
  /** The thread's owner. */
  requester: string;
  /** The rule that lacks the most votes. An edit or a deploy may have added others. */
  approvers?: Approvers;
  /** Those whom `distinctFrom` keeps from answering. */
  excluded?: string[];
  /** Who has said yes to this data so far. */
  votes: string[];
  /** How many people that takes at least, with those. */
  needed: number;
  /** ISO 8601. It is absent for one that Waystate 0.1.0 has put. */
  askedAt?: string;
  /** When it closes if nobody answers: at its `expiresAt`, or when an `after` leaves the state that waits for it. */
  deadline?: string;
  /** How many reminders have been due. */
  reminders?: number;
  /** Those whom escalation has added to the approvers. */
  escalated?: People[];
  delegations?: { from: string; to: string }[];
}

/** Which items to list, and in which order. */
export interface InboxSearch {
  /** The workflow, or its name. */
  workflow?: string | Workflow;
  /** `confirmation` for approvals, `tool_call` for those of tools, and `input_required` for questions. */
  reason?: string;
  /** The owner of the item's thread. */
  requester?: string;
  /** With `"deadline"`, the one that closes first comes first, and those with no deadline last. Default `"oldest"`. */
  sort?: "oldest" | "deadline";
}

const REASONS = ["confirmation", "tool_call", "input_required"];

export function inboxItem(key: ThreadKey, stored: StoredInterrupt): InboxItem {
  const { interrupt, excluded, askedAt, deadline, reminders, escalation, delegations } = stored;
  const { approvers, votes, needed } = tally(stored);
  const { subagentRunId: _, ...question } = interrupt;
  const { workflow, threadId, tenant, user: requester } = key;
  return {
    ...question,
    workflow,
    threadId,
    ...(tenant !== "" && { tenant }),
    requester,
    ...(approvers && { approvers }),
    ...(excluded && { excluded }),
    votes,
    needed,
    ...(askedAt !== undefined && { askedAt: isoTime(askedAt) }),
    ...(deadline !== undefined && { deadline: isoTime(deadline) }),
    ...(reminders && { reminders }),
    ...(escalation && { escalated: escalation }),
    ...(delegations && { delegations: delegations.map(({ from, to }) => ({ from, to })) }),
  };
}

/** The store's rows only point the way. An item is what its thread says under today's workflow, so it can be answered. */
export async function listInbox(
  services: Services,
  catalogue: Catalogue,
  options: { identity: Identity } & PageOptions & InboxSearch,
): Promise<Page<InboxItem>> {
  const { store, access } = services;
  const { identity, limit = 50, reason, requester, sort = "oldest" } = options;
  if (sort !== "oldest" && sort !== "deadline")
    throw new WaystateError("INVALID_REQUEST", 'sort: expected "oldest" or "deadline"');
  if (reason !== undefined && !REASONS.includes(reason))
    throw new WaystateError("INVALID_REQUEST", `reason: expected one of ${REASONS.join(", ")}`);
  if (requester !== undefined) checkId(requester, "requester");
  const workflow = options.workflow === undefined ? undefined : catalogue.find(options.workflow).name;
  const { tenant } = ownerOf(identity);
  await access.of(identity).require("inbox");
  let last: { name: string; open: OpenThread | WaystateError } | undefined;
  let seen = 0;

  async function itemOf({ id, key, json }: InterruptRow): Promise<InboxItem | undefined> {
    // A store in this process never yields by itself.
    if (++seen % 10 === 0) await new Promise(setImmediate);
    if (!catalogue.names.includes(key.workflow) || key.user !== (requester ?? key.user)) return undefined;
    const row = fromStored<StoredInterrupt>(json);
    if (row.interrupt.reason !== (reason ?? row.interrupt.reason) || !mayAnswer(row, identity, key))
      return undefined;
    if (last?.name !== threadName(key)) {
      const thread = await Thread.load(services, key);
      last = {
        name: threadName(key),
        open: fitting(() => new OpenThread(services, catalogue.find(key.workflow), thread)),
      };
    }
    const { open } = last;
    if (!(open instanceof OpenThread)) return undefined;
    const pause = open.pauses.find(id);
    if (!pause || !awaits(pause.question, identity, key)) return undefined;
    const isAllowed = await access.of(identity, { thread: open.thread.facts }).may("answer");
    if (!isAllowed) return undefined;
    const { title } = labelsOf(open.listing?.json);
    const item = inboxItem(key, storedInterrupt(pause, { forOwner: isOwner(identity, key) }));
    return title === undefined ? item : { ...item, title };
  }

  // The row that a cursor names may be gone by the next page, so a cursor by deadline also holds that row's deadline.
  const byDeadline = sort === "deadline";
  const [, cursor = options.cursor, time] =
    (byDeadline && /^(\d+)_(\d{1,16})$/.exec(options.cursor ?? "")) || [];
  const deadlines = new Map<number | undefined, number | undefined>(
    time ? [[Number(cursor), Number(time)]] : [],
  );
  const { items, next } = await readPage(
    services,
    { cursor, limit },
    async (query) => {
      const rows = await store.inbox({
        ...query,
        tenant,
        workflow,
        audience: audiencesFor(identity),
        user: identity.privilege === "all" ? undefined : identity.user,
        ...(byDeadline && { byDeadline, afterDeadline: deadlines.get(query.after) }),
      });
      if (byDeadline) for (const row of rows) deadlines.set(row.cursor, row.deadline);
      return rows;
    },
    (row) =>
      itemOf(row).catch((error: unknown) => {
        if (WaystateError.is(error, "FORMAT_TOO_NEW")) return undefined;
        throw error;
      }),
    () => seen > limit + MAX_PASSED_OVER,
  );
  const deadline = deadlines.get(Number(next));
  return next === undefined
    ? { items }
    : { items, next: deadline === undefined ? next : `${next}_${deadline}` };
}
