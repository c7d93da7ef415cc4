import { checkId, type Identity, requireOperator, WaystateError } from "../base/index.js";
import { actsUnasked } from "../check/index.js";
import type { Store, ThreadKey } from "../contracts/index.js";
import type { Dispatcher } from "../dispatch/index.js";
import { type ActorRecord, isLeaf } from "../statechart/index.js";
import { type Checkpoint, marksOf, messageReceipt, OpenThread, Thread } from "../thread/index.js";
import { versionOf, type Workflow } from "../workflow/index.js";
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
  const source = new OpenThread(services, workflow, await Thread.load(services, key, revision));
  const repeats = await checkFork(source, services.store);
  if (repeats && options.repeatEffects !== true) {
    throw new WaystateError(
      "CONFLICT",
      "A fork from here would run an effect again that has already started. An operator can allow that with repeatEffects: true.",
    );
  }
  if (repeats) requireOperator(identity, "fork from before an effect");
  const entries = await source.thread.transcript.read();

  await dispatcher.exclusively({ ...key, threadId }, async ({ thread, live }) => {
    if (live || thread.checkpoint)
      throw new WaystateError("CONFLICT", `There is a thread ${JSON.stringify(threadId)} already.`);
    const checkpoint = renewed(source, services.newId, services.clock.now() - source.thread.at);
    const open = new OpenThread(services, workflow, thread, checkpoint);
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
    await open.pauses.ask();
    await open.save(checkpoint.runId, { flush: true });
  });
  return { threadId };
}

/** Throws where one yes would serve two threads. Returns whether the fork would repeat an effect. */
async function checkFork({ thread, machine, ledger, approved }: OpenThread, store: Store): Promise<boolean> {
  // A fork gets no grant, but an effect that asks for none may rest on the yes all the same.
  if (
    machine.grants.list.some(({ state, tool }) => state ?? tool) ||
    (approved && actsUnasked(machine.root))
  ) {
    throw new WaystateError(
      "CONFLICT",
      "This point lies between a yes and an effect, so a fork would use that yes twice. Fork at a revision before the answer.",
    );
  }
  const underWay = [...machine.leaves.values()].some(
    (leaf) => isLeaf(leaf, "work") && leaf.traits.leaf.effect && ledger.get(leaf.id)?.status !== "done",
  );
  // The fork would never hear how these ended, and could do their work again.
  const hasOrphans = ledger.orphans.length > 0;
  return (
    underWay ||
    hasOrphans ||
    (await marksOf(store, thread.key, thread.revision)).some(({ mark }) => mark === "effect")
  );
}

/** What a fork keeps of the source's checkpoint, field by field: no grant, answer or claim, and new ids for its leaves. */
function renewed(
  { workflow, thread, machine, ledger }: OpenThread,
  newId: () => string,
  elapsed: number,
): Checkpoint {
  const { stored } = thread;
  const kept: Checkpoint["ledger"] = [];
  function renew(record: ActorRecord): ActorRecord {
    const leaf = machine.leaves.get(record.id ?? "");
    if (!leaf) {
      const children = Object.entries(record.children ?? {}).map(([key, child]) => [key, renew(child)]);
      return { ...record, ...(record.children && { children: Object.fromEntries(children) }) };
    }
    const id = newId();
    const known = ledger.get(leaf.id);
    if (isLeaf(leaf, "work") && known?.status === "done")
      kept.push({ id, status: "done", output: known.output });
    return { ...record, id };
  }
  // Each timer has as long left as it had then.
  const timers = machine.record.timers.map((timer) => ({ ...timer, dueAt: timer.dueAt + elapsed }));
  return {
    version: versionOf(workflow),
    roles: stored.roles,
    runId: stored.runId,
    messages: stored.messages,
    activities: stored.activities,
    learnt: stored.learnt,
    tree: { root: renew(machine.record.root), timers, fired: machine.record.fired },
    ledger: kept,
    questions: {},
    queue: stored.queue.filter(({ type }) => type === "message"),
    life: machine.finished ? { status: "finished" } : { status: "parked", asleep: true },
  };
}
