import type { Interrupt, Message } from "@ag-ui/core";
import type { Scope } from "../engine/engine.js";
import { type Identity, ownerOf } from "../engine/identity.js";
import { openThread } from "../engine/open-thread.js";
import { waitingFor } from "../engine/pending.js";
import { describe, isFrontendCall } from "../engine/questions.js";
import type { Services } from "../engine/services.js";
import { Thread } from "../engine/thread.js";
import { type ErrorCode, WaystateError } from "../errors/waystate-error.js";
import type { JsonObject } from "../json/json.js";
import { withWaiting } from "../protocol/view.js";
import { type Store, THREAD_STATUSES, type ThreadKey, type ThreadStatus } from "../store/store.js";
import type { Workflow } from "../workflow/workflow.js";
import { isoTime, type Page, type PageOptions, readPage } from "./paging.js";

/** One row of a list of threads. */
export interface ThreadSummary {
  threadId: string;
  user: string;
  status: ThreadStatus;
  createdAt: string;
  updatedAt: string;
}

/** A thread as a client may see it. */
export interface ThreadDetail extends Omit<ThreadSummary, "createdAt"> {
  revision: number;
  state: JsonObject;
  messages: Message[];
  /** The name of the agent or child machine behind each `subagentRunId` in `messages`. */
  subagents: Record<string, string>;
  /** Every open one, whoever may answer it. */
  interrupts: Interrupt[];
  /** Why it is failed or held. `idempotencyKey` says which of `effects` a retry would act on. */
  error?: { code: ErrorCode; message: string; idempotencyKey?: string };
  /** The effects that have started, and whose outcome the machine has not taken. */
  effects: { name: string; idempotencyKey: string }[];
}

export function listThreads(
  store: Store,
  { name }: Workflow,
  options: Scope & PageOptions & { status?: ThreadStatus },
): Promise<Page<ThreadSummary>> {
  const { identity, status } = options;
  if (status !== undefined && !THREAD_STATUSES.includes(status)) {
    throw new WaystateError("INVALID_REQUEST", `status: expected one of ${THREAD_STATUSES.join(", ")}`);
  }
  const { tenant, user } = ownerOf(identity, options.user);
  const everyone = options.user === "*" && identity.privilege !== undefined;
  return readPage(
    options,
    (query) => store.threads({ ...query, workflow: name, tenant, user: everyone ? undefined : user, status }),
    (row) => ({
      threadId: row.key.threadId,
      user: row.key.user,
      status: row.status,
      createdAt: isoTime(row.createdAt),
      updatedAt: isoTime(row.updatedAt),
    }),
  );
}

export function checkRevision(revision: number | undefined): void {
  if (revision !== undefined && (!Number.isSafeInteger(revision) || revision < 1)) {
    throw new WaystateError("INVALID_REQUEST", "revision: expected a revision from the thread's history");
  }
}

export async function getThread(
  services: Services,
  workflow: Workflow,
  key: ThreadKey,
  { identity, revision }: { identity: Identity; revision?: number },
): Promise<ThreadDetail> {
  checkRevision(revision);
  const thread = await Thread.load(services, key, revision);
  const { status, stall, ledger } = thread.stored;
  const open = openThread(services, workflow, thread);
  const isShown = (effect: { hidden?: true }): boolean => !effect.hidden || identity.privilege !== undefined;
  const culprit = ledger[stall?.leaf ?? ""]?.effect;
  const blame = culprit && isShown(culprit) && { idempotencyKey: culprit.key };
  return {
    threadId: key.threadId,
    user: key.user,
    status,
    revision: thread.revision,
    updatedAt: isoTime(thread.at),
    state: withWaiting(open.stage.view.state, waitingFor(open, identity)),
    messages: await thread.transcript.forClient(),
    subagents: Object.fromEntries(
      (await thread.transcript.read()).flatMap(({ agent, hidden, message }) =>
        agent && !hidden && agent.id === message.subagentRunId ? [[agent.id, agent.name]] : [],
      ),
    ),
    interrupts: open.questions.open.filter(({ question }) => !isFrontendCall(question)).map(describe),
    ...(stall?.code && { error: { code: stall.code, message: stall.message ?? "", ...blame } }),
    effects: Object.values(ledger).flatMap(({ effect }) =>
      effect && isShown(effect) ? { name: effect.name, idempotencyKey: effect.key } : [],
    ),
  };
}
