import { restsOnYes } from "../check/rests-on-yes.js";
import type { Checkpoint } from "../engine/checkpoint.js";
import type { Dispatcher } from "../engine/dispatcher.js";
import { type Identity, requireOperator } from "../engine/identity.js";
import { messageReceipt } from "../engine/intake-messages.js";
import { type OpenThread, openThread } from "../engine/open-thread.js";
import { save } from "../engine/save.js";
import { Thread } from "../engine/thread.js";
import { WaystateError } from "../errors/waystate-error.js";
import { choicesOf } from "../model/fallback.js";
import { checkId } from "../protocol/parse-request.js";
import { type ActorNode, isLeaf } from "../statechart/actor-node.js";
import { members } from "../statechart/members.js";
import type { ActorRecord } from "../statechart/tree-record.js";
import type { Store, ThreadKey } from "../store/store.js";
import { versionOf } from "../workflow/migrate.js";
import type { Workflow } from "../workflow/workflow.js";
import { marksOf } from "./history.js";
import { checkRevision } from "./read-threads.js";

/** Where to fork. */
export interface ForkOptions {
  /** A revision from the thread's history. Default: the latest. */
  revision?: number;
  /** Default: a random id. */
  newThreadId?: string;
  /** An operator's consent to a fork that will run effects again which the original has run. */
  repeatEffects?: boolean;
}

export async function fork(
  dispatcher: Dispatcher,
  workflow: Workflow,
  key: ThreadKey,
  options: ForkOptions & { identity: Identity },
): Promise<{ threadId: string }> {
  const { services } = dispatcher;
  const { identity, newThreadId: threadId = services.newId() } = options;
  checkRevision(options.revision);
  checkId(threadId, "newThreadId");
  const revision = options.revision ?? (await Thread.load(services, key)).revision;
  const source = openThread(services, workflow, await Thread.load(services, key, revision));
  const repeats = await checkFork(source, services.store);
  if (repeats && options.repeatEffects !== true) {
    throw new WaystateError(
      "CONFLICT",
      "A fork from here would run an effect again that has already started. An operator can allow that with repeatEffects: true.",
    );
  }
  if (repeats) requireOperator(identity, "fork from before an effect");
  const entries = await source.thread.transcript.read();

  await dispatcher.exclusively({ ...key, threadId }, async (thread) => {
    if (!(thread instanceof Thread) || thread.checkpoint)
      throw new WaystateError("CONFLICT", `There is a thread ${JSON.stringify(threadId)} already.`);
    const checkpoint = renewed(source, services.newId, services.clock.now() - source.thread.at);
    const open = openThread(services, workflow, thread, checkpoint);
    thread.transcript.adopt(entries, checkpoint.messages);
    thread.receive(
      entries.flatMap(({ message }) => (message.role === "user" ? messageReceipt(message.id) : [])),
    );
    thread.journal.marks.push("fork");
    thread.journal.audit.push({
      action: "fork",
      by: identity.user,
      from: key.threadId,
      revision,
      repeatEffects: repeats,
    });
    await open.questions.ask();
    const stall = open.stage.finished ? undefined : { status: "parked" as const, asleep: true as const };
    await save(open, { runId: checkpoint.runId, status: stall?.status ?? "finished", stall }, true, services);
  });
  return { threadId };
}

/** Throws where one yes would serve two threads. Returns whether the fork would repeat an effect. */
async function checkFork({ workflow, thread, stage, ledger }: OpenThread, store: Store): Promise<boolean> {
  const marks = await marksOf(store, thread.key, 0);
  let unspent = 0;
  for (const { revision, mark } of marks) {
    if (revision <= thread.revision)
      unspent = Math.max(unspent + Number(mark === "yes") - Number(mark === "spent"), 0);
  }
  const hasEffects = members(workflow.machine).some(
    ({ traits: { leaf, agent } }) =>
      leaf?.kind === "task" ||
      Object.keys(agent?.tools ?? {}).length > 0 ||
      (agent && choicesOf(agent.model).some((model) => "runHosted" in model)),
  );
  // The count takes any effect for the one that the yes was for. Where a tag says which, the chart is asked too.
  const inUse = (unspent > 0 && hasEffects) || restsOnYes(stage.root) || hasApprovedMachine(stage.root);
  if (inUse && !stage.finished) {
    throw new WaystateError(
      "CONFLICT",
      "This point lies between a yes and the outcome of its effect, so a fork would use that yes twice.",
    );
  }
  const underWay = [...stage.leaves.values()].some(
    (leaf) => isLeaf(leaf, "work") && leaf.traits.leaf.effect && !ledger.succeeded(leaf.id),
  );
  // The fork would never hear how these ended, and could do their work again.
  const hasOrphans = Object.keys(thread.stored.ledger).some((id) => !stage.leaves.has(id));
  return (
    underWay ||
    hasOrphans ||
    marks.some(({ revision, mark }) => revision > thread.revision && mark === "effect")
  );
}

/** Whether an agent or a workflow is at work as an approved tool. One yes covers all of its effects. */
function hasApprovedMachine(node: ActorNode): boolean {
  return node.isMachine && node.status === "active" && (node.gated || node.children.some(hasApprovedMachine));
}

/** The source's checkpoint with new ids for its leaves, so new keys and interrupts, and with no answers. */
function renewed(
  { workflow, thread, stage, ledger }: OpenThread,
  newId: () => string,
  elapsed: number,
): Checkpoint {
  const { stored } = thread;
  const kept: Checkpoint["ledger"] = {};
  function renew(record: ActorRecord): ActorRecord {
    const leaf = stage.leaves.get(record.id ?? "");
    if (!leaf) {
      const children = Object.entries(record.children ?? {}).map(([key, child]) => [key, renew(child)]);
      return { ...record, ...(record.children && { children: Object.fromEntries(children) }) };
    }
    const id = newId();
    if (isLeaf(leaf, "work") && ledger.succeeded(leaf.id))
      kept[id] = { outcome: stored.ledger[leaf.id]?.outcome };
    return { ...record, id };
  }
  // Each timer has as long left as it had then.
  const timers = stage.record.timers.map((timer) => ({ ...timer, dueAt: timer.dueAt + elapsed }));
  return {
    ...stored,
    version: versionOf(workflow),
    tree: { root: renew(stage.record.root), timers },
    ledger: kept,
    questions: {},
    events: [],
  };
}
