import type { Interrupt } from "@ag-ui/core";
import { checkId, checkSize, type Identity, ownerOf, WaystateError } from "../base/index.js";
import {
  type Approvers,
  audiencesFor,
  awaits,
  type InterruptRow,
  isOwner,
  mayAnswer,
  type Store,
} from "../contracts/index.js";
import type { Dispatcher } from "../dispatch/index.js";
import { readAnswer } from "../run/index.js";
import { fromStored, type StoredInterrupt } from "../thread/index.js";
import { type Page, type PageOptions, readPage } from "./paging.js";

/** An open interrupt, as an approver sees it: the question and its data, and not the conversation. */
export interface InboxItem extends Omit<Interrupt, "subagentRunId"> {
  workflow: string;
  threadId: string;
  tenant?: string;
  /** The thread's owner. */
  requester: string;
  approvers?: Approvers;
  /** Who has said yes to this data so far. */
  votes: string[];
}

/** An answer, as in a `resume` entry. The requester withdraws with `cancelled`. */
export interface InboxAnswer {
  status: "resolved" | "cancelled";
  payload?: unknown;
}

export function inboxItem({ key, json }: InterruptRow): InboxItem {
  const { interrupt, approvers, votes = [] } = fromStored<StoredInterrupt>(json);
  const { subagentRunId: _, ...question } = interrupt;
  const { workflow, threadId, tenant, user: requester } = key;
  return {
    ...question,
    workflow,
    threadId,
    ...(tenant !== "" && { tenant }),
    requester,
    ...(approvers && { approvers }),
    votes,
  };
}

export function listInbox(
  store: Store,
  workflows: string[],
  options: { identity: Identity } & PageOptions,
): Promise<Page<InboxItem>> {
  const { identity } = options;
  const { tenant } = ownerOf(identity);
  return readPage(
    options,
    (query) => store.inbox({ ...query, tenant, audience: audiencesFor(identity) }),
    (row) => {
      const item = inboxItem(row);
      return workflows.includes(item.workflow) && awaits(item, identity, row.key) ? item : undefined;
    },
  );
}

export async function answerFromInbox(
  dispatcher: Dispatcher,
  workflows: string[],
  { identity, interruptId, status, payload }: { identity: Identity; interruptId: string } & InboxAnswer,
): Promise<{ result: "settled" | "counted" }> {
  const { services } = dispatcher;
  ownerOf(identity);
  checkId(interruptId, "interruptId");
  checkSize(payload, services);
  if (status !== "resolved" && status !== "cancelled")
    throw new WaystateError("INVALID_REQUEST", 'status: expected "resolved" or "cancelled"');
  const closed = new WaystateError(
    "NOT_FOUND",
    "You have no such open interrupt. It may have been answered, edited, or have passed its deadline.",
  );
  const row = await services.store.interrupt(interruptId);
  // To somebody with no part in it, it does not exist.
  if (
    !row ||
    !workflows.includes(row.key.workflow) ||
    !(mayAnswer(inboxItem(row), identity, row.key) || isOwner(identity, row.key))
  )
    throw closed;

  const [result] =
    (await dispatcher.submit(row.key, async (current) => {
      const open = current.open();
      const pause = open.pauses.find(interruptId);
      if (!pause || open.life.status === "held") throw closed;
      const answer = await readAnswer(open, pause, { status, payload }, identity, services.clock);
      if ("problem" in answer)
        throw new WaystateError(answer.forbidden ? "FORBIDDEN" : "INVALID_REQUEST", answer.problem);
      return { delivery: { inputs: [{ type: "answer", answer }] } };
    })) ?? [];
  if (result === "settled" || result === "counted") return { result };
  throw closed;
}
