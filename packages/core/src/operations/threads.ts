import type { Interrupt, Message } from "@ag-ui/core";
import {
  cloneJson,
  type ErrorCode,
  type Identity,
  type Json,
  type JsonObject,
  jsonText,
  WaystateError,
} from "../base/index.js";
import { awaits, mayAnswer, sizeApart, type ThreadKey } from "../contracts/index.js";
import type { Services } from "../dispatch/index.js";
import { isLeaf, type Leaf } from "../statechart/index.js";
import {
  type Checkpoint,
  childrenIn,
  type Effect,
  errorOf,
  fitting,
  interruptOf,
  isFrontendCall,
  MAX_READ_BYTES,
  OpenThread,
  outlineOfInterrupt,
  type Relative,
  shownMessages,
  statesOf,
  Thread,
  type ThreadError,
  type Transcript,
  waitingFor,
  withWaiting,
} from "../thread/index.js";
import { labelsOf, type Workflow } from "../workflow/index.js";
import type { ThreadSummary } from "./list-threads.js";
import { isoTime } from "./paging.js";
import { readThread } from "./read-thread.js";

/** A thread as a client may see it. */
export interface ThreadDetail extends Omit<ThreadSummary, "createdAt"> {
  revision: number;
  state: JsonObject;
  /** The latest, up to about 16 MiB with their attachments. */
  messages: Message[];
  /** Present if there are earlier messages. Pass it as `before` to get them. */
  earlier?: number;
  /** The name of the agent or child machine behind each `subagentRunId` in `messages`. */
  subagents: Record<string, string>;
  /** Every open one. One that the caller may not answer has no `metadata` and no `responseSchema`, but for an operator. */
  interrupts: Interrupt[];
  /** What a run's last event would ask of the caller: which of `interrupts` to answer, and which calls to give a result for. */
  pending: { interruptIds: string[]; toolCallIds: string[] };
  /** The thread that has started it with `childThread`. */
  parent?: Relative;
  /** The child threads that it waits for. Its history names the earlier ones. */
  children: Relative[];
  /** Why it is failed, held or was ended. `idempotencyKey` says which of `effects` a retry would act on. */
  error?: { code: ErrorCode; message: string; idempotencyKey?: string };
  /** The effects that have started, and whose outcome the machine has not taken. Only an operator sees those of a case, or any `input`. */
  effects: { name: string; idempotencyKey: string; input?: Json }[];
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
  { identity, revision, before }: { identity: Identity; revision?: number; before?: number },
): Promise<ThreadDetail> {
  checkRevision(revision);
  if (before !== undefined && (!Number.isSafeInteger(before) || before < 0))
    throw new WaystateError("INVALID_REQUEST", "before: expected the earlier of another page");
  const { thread: latest, permit } = await readThread(services, key, identity, "read");
  const inspects = await permit.may("inspect");
  const thread = revision === undefined ? latest : await Thread.load(services, key, revision);
  const { stored } = thread;
  const { life, ledger } = stored;
  const open = fitting(() => new OpenThread(services, workflow, thread));
  const fits = open instanceof OpenThread;
  // An effect's key may be made of data that is not for the owner.
  const isShown = (effect: Effect): boolean => inspects || !(effect.hidden ?? latest.facts.isCase);
  const error: ThreadError | undefined = errorOf(life) ?? (fits ? undefined : open);
  const culprit = ledger.find(({ id }) => id === error?.leaf)?.effect;
  const blame = culprit && isShown(culprit) && { idempotencyKey: culprit.key };
  const pauses = fits ? open.pauses.open : [];
  const theirs = pauses.filter(({ question }) => life.status !== "held" && awaits(question, identity, key));
  return {
    threadId: key.threadId,
    user: key.user,
    status: life.status,
    states: statesOf((fits ? open.machine.record : stored.tree).root),
    ...labelsOf(fits ? open.listing?.json : undefined),
    revision: thread.revision,
    updatedAt: isoTime(thread.at),
    state: fits ? withWaiting(open.machine.view.state, waitingFor(pauses, identity, key)) : bareState(stored),
    ...(await readMessages(thread.transcript, before)),
    interrupts: pauses
      .filter(({ question }) => !isFrontendCall(question))
      .map((pause) =>
        inspects || mayAnswer(pause.question, identity, key)
          ? interruptOf(pause, { forOwner: !inspects && identity.user === key.user })
          : outlineOfInterrupt(pause),
      ),
    pending: {
      interruptIds: theirs.flatMap(({ id, question }) => (question.callId === undefined ? id : [])),
      toolCallIds: theirs.flatMap(({ question }) => question.callId ?? []),
    },
    ...(stored.parent && { parent: { ...stored.parent } }),
    children: childrenIn(stored),
    ...(error && { error: { code: error.code, message: error.message, ...blame } }),
    effects: ledger.flatMap(({ id, effect }) => {
      if (!effect || !isShown(effect)) return [];
      const input = inspects && fits ? inputOf(open.machine.leaves.get(id)) : undefined;
      return { name: effect.name, idempotencyKey: effect.key, ...(input !== undefined && { input }) };
    }),
  };
}

async function readMessages(
  transcript: Transcript,
  before: number | undefined,
): Promise<Pick<ThreadDetail, "messages" | "earlier" | "subagents">> {
  const page = await transcript.page({ before });
  let bytes = 0;
  const last = page.entries.findLast(
    (entry) =>
      (bytes += (entry.bytes ?? 0) + (entry.hidden ? 0 : sizeApart(entry.message))) >= MAX_READ_BYTES,
  );
  const from = last && last !== page.entries[0] ? last.position : page.from;
  const entries = page.entries.filter(({ position }) => position >= from);
  return {
    messages: cloneJson(await transcript.attachments.putBack(shownMessages(entries))),
    ...(from > 0 && { earlier: from }),
    subagents: Object.fromEntries(
      entries.flatMap(({ agent, hidden, message }) =>
        agent && !hidden && agent.id === message.subagentRunId ? [[agent.id, agent.name]] : [],
      ),
    ),
  };
}

/** An input may hold what JSON cannot, such as an error. */
function inputOf(leaf: Leaf | undefined): Json | undefined {
  if (!isLeaf(leaf, "work") || leaf.input === undefined) return undefined;
  return JSON.parse(jsonText(leaf.traits.leaf.subject?.(leaf.input) ?? leaf.input)) as Json;
}

/** Only the workflow knows which of the context may be shown, so none of it is. */
function bareState({ tree: { root }, runId }: Checkpoint): JsonObject {
  const { status = null } = root.snapshot as JsonObject;
  return { $machine: { value: root.value ?? {}, status, tags: [], children: {}, runId } };
}
