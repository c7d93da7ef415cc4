import type { Interrupt } from "@ag-ui/core";
import { checkId, checkSize, type Identity, ownerOf, WaystateError } from "../base/index.js";
import {
  type Approvers,
  audiencesFor,
  awaits,
  type InterruptRow,
  isOwner,
  mayAnswer,
  tally,
  type ThreadKey,
  threadName,
} from "../contracts/index.js";
import type { Catalogue, Dispatcher, Services } from "../dispatch/index.js";
import { readAnswer } from "../run/index.js";
import {
  fitting,
  fromStored,
  OpenThread,
  type StoredInterrupt,
  storedInterrupt,
  Thread,
} from "../thread/index.js";
import { type Page, type PageOptions, readPage } from "./paging.js";

/** A page ends short once it has looked at this many rows beyond its limit. */
const MAX_PASSED_OVER = 500;

/** An open interrupt, as an approver sees it: the question and its data, and not the conversation. */
export interface InboxItem extends Omit<Interrupt, "subagentRunId"> {
  workflow: string;
  threadId: string;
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
}

/** An answer, as in a `resume` entry. The requester withdraws with `cancelled`. */
export interface InboxAnswer<Payload = unknown> {
  status: "resolved" | "cancelled";
  payload?: Payload;
}

export function inboxItem(key: ThreadKey, stored: StoredInterrupt): InboxItem {
  const { interrupt, excluded } = stored;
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
  };
}

/** The store's rows only point the way. An item is what its thread says under today's workflow, so it can be answered. */
export async function listInbox(
  services: Services,
  catalogue: Catalogue,
  options: { identity: Identity } & PageOptions,
): Promise<Page<InboxItem>> {
  const { store, access } = services;
  const { identity, limit = 50 } = options;
  const { tenant } = ownerOf(identity);
  await access.of(identity).require("inbox");
  let last: { name: string; open: OpenThread | WaystateError } | undefined;
  let seen = 0;

  async function itemOf({ id, key, json }: InterruptRow): Promise<InboxItem | undefined> {
    // A store in this process never yields by itself.
    if (++seen % 10 === 0) await new Promise(setImmediate);
    if (!catalogue.names.includes(key.workflow) || !mayAnswer(fromStored(json), identity, key))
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
    return isAllowed
      ? inboxItem(key, storedInterrupt(pause, { forOwner: isOwner(identity, key) }))
      : undefined;
  }

  return readPage(
    services,
    options,
    (query) =>
      store.inbox({
        ...query,
        tenant,
        audience: audiencesFor(identity),
        user: identity.privilege === "all" ? undefined : identity.user,
      }),
    (row) =>
      itemOf(row).catch((error: unknown) => {
        if (WaystateError.is(error, "FORMAT_TOO_NEW")) return undefined;
        throw error;
      }),
    () => seen > limit + MAX_PASSED_OVER,
  );
}

export async function answerFromInbox(
  dispatcher: Dispatcher,
  workflows: string[],
  { identity, interruptId, status, payload }: { identity: Identity; interruptId: string } & InboxAnswer,
): Promise<{ result: "settled" | "counted" }> {
  const { services } = dispatcher;
  const { tenant } = ownerOf(identity);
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
  if (row?.key.tenant !== tenant || !workflows.includes(row.key.workflow)) throw closed;
  const { key } = row;
  const ballot = { ...fromStored<StoredInterrupt>(row.json), excluded: [] };
  const hasPart = mayAnswer(ballot, identity, key) || isOwner(identity, key);
  if (!hasPart && status !== "cancelled") throw closed;

  const [result] =
    (await dispatcher.submit({ key, identity, action: "inbox" }, async (current) => {
      if (!hasPart && !(await current.permit.may("withdraw"))) throw closed;
      const open = current.open();
      const pause = open.pauses.find(interruptId);
      if (!pause || open.life.status === "held") throw closed;
      const answer = await readAnswer(open, pause, { status, payload }, current.permit, services);
      if ("problem" in answer)
        throw new WaystateError(answer.forbidden ? "FORBIDDEN" : "INVALID_REQUEST", answer.problem);
      return { delivery: { inputs: [{ type: "answer", answer }] } };
    })) ?? [];
  if (result === "settled" || result === "counted") return { result };
  throw closed;
}
