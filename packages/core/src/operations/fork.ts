import { checkId, type Identity, WaystateError } from "../base/index.js";
import type { Store, ThreadKey } from "../contracts/index.js";
import type { Dispatcher, Services } from "../dispatch/index.js";
import { actsUnasked } from "../proof/index.js";
import { type ActorRecord, isLeaf } from "../statechart/index.js";
import {
  type Checkpoint,
  deletionsOf,
  fitting,
  supplanted,
  marksOf,
  messageReceipt,
  OpenThread,
  Thread,
} from "../thread/index.js";
import { versionOf, type Workflow } from "../workflow/index.js";
import { readThread } from "./read-thread.js";
import { checkRevision } from "./threads.js";

/** How many answers back a refusal looks for a revision to suggest. */
const MAX_CANDIDATES = 50;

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
  services: Services,
  workflow: Workflow,
  key: ThreadKey,
  options: ForkOptions & { identity: Identity },
): Promise<{ threadId: string }> {
  const { identity, newThreadId: threadId = services.newId() } = options;
  checkRevision(options.revision);
  checkId(threadId, "newThreadId");
  const { thread: latest, permit } = await readThread(services, key, identity, "fork");
  if (latest.checkpoint?.parent)
    throw new WaystateError(
      "CONFLICT",
      "A child thread cannot be forked, since it may rest on a yes that its parent was given.",
    );
  const { revision = latest.revision } = options;
  const source = new OpenThread(services, workflow, await Thread.load(services, key, revision));
  // The first format may show only here that others were asked.
  const isCase = latest.facts.isCase || source.isCase;
  if (isCase !== latest.facts.isCase)
    await services.access.of(identity, { thread: { ...latest.facts, isCase } }).require("fork");
  if (restsOnYes(source)) throw await refusalOf(services, source);
  const repeats = await repeatsEffect(source, services.store);
  if (repeats && options.repeatEffects !== true) {
    throw new WaystateError(
      "CONFLICT",
      "A fork from here would run an effect again that has already started. An operator can allow that with repeatEffects: true.",
    );
  }
  if (repeats) await permit.require("repeat-effects");
  const { transcript } = source.thread;
  let page = await transcript.page({});
  // A refusal between two commits would leave half a fork, so the room for all pages is taken now.
  if (page.from > 0) transcript.onLoad(Infinity);

  await dispatcher.exclusively(
    { key: { ...key, threadId }, identity, action: "fork" },
    async ({ thread, live }) => {
      if (live || thread.checkpoint)
        throw new WaystateError("CONFLICT", `There is a thread ${JSON.stringify(threadId)} already.`);
      const elapsed = "asleep" in source.life ? 0 : services.clock.now() - source.thread.at;
      const supplants = supplanted(await deletionsOf(services.store, thread));
      const checkpoint = {
        ...renewed(source, services.newId, elapsed),
        case: isCase || undefined,
        supplants,
      };
      const open = new OpenThread(services, workflow, thread, checkpoint);
      thread.journal.audit.push({
        action: "fork",
        by: identity.user,
        from: key.threadId,
        revision,
        repeatEffects: repeats,
      });
      await open.pauses.ask();
      open.pauses.followUp({ since: services.clock.now() });
      // A long conversation takes several commits. Its end goes first, so a fork that is cut short can still go on.
      for (;;) {
        const { entries, from } = page;
        thread.transcript.adopt(entries, checkpoint.messages);
        thread.receive(
          entries.flatMap(({ message }) => (message.role === "user" ? messageReceipt(message.id) : [])),
        );
        thread.journal.marks.push("fork");
        await open.save(checkpoint.runId, { flush: true });
        if (from === 0) return;
        page = await transcript.page({ before: from });
      }
    },
  );
  return { threadId };
}

/** A fork gets no grant, so it could not go on where one is needed. An effect that asks for none may rest on the yes all the same. */
function restsOnYes({ machine, approved }: OpenThread): boolean {
  return machine.grants.areNeeded || (approved === true && actsUnasked(machine.root));
}

/** Says where to fork instead: just before the latest answer that allows it. */
async function refusalOf(
  services: Services,
  { workflow, thread: { key, revision } }: OpenThread,
): Promise<WaystateError> {
  const answers: number[] = [];
  for await (const each of marksOf(services.store, key, 1)) {
    if (each.revision > revision) break;
    if (each.mark === "answer" || each.mark === "yes") answers.push(each.revision);
  }
  let advice = "Fork at a revision before the answer.";
  for (const answer of answers.slice(-MAX_CANDIDATES).reverse()) {
    const thread = await Thread.load(services, key, answer - 1);
    const before = fitting(() => new OpenThread(services, workflow, thread));
    if (!(before instanceof OpenThread) || restsOnYes(before)) continue;
    advice = `Fork at revision ${thread.revision}, before the answer.`;
    break;
  }
  return new WaystateError(
    "CONFLICT",
    `This point lies between a yes and an effect, so a fork would use that yes twice. ${advice}`,
  );
}

async function repeatsEffect({ thread, machine, ledger }: OpenThread, store: Store): Promise<boolean> {
  const underWay = [...machine.leaves.values()].some(
    (leaf) =>
      (isLeaf(leaf, "work") ? leaf.traits.leaf.effect !== undefined : isLeaf(leaf, "child")) &&
      ledger.get(leaf.id)?.status !== "done",
  );
  // The fork would never hear how these ended, and could do their work again.
  const hasOrphans = ledger.orphans.length > 0;
  if (underWay || hasOrphans) return true;
  for await (const { mark } of marksOf(store, thread.key, thread.revision))
    if (mark === "effect") return true;
  return false;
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
    if (!isLeaf(leaf, "pause") && known?.status === "done")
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
    voters: stored.voters,
    objections: machine.objections.length > 0 ? machine.objections : undefined,
    tree: { root: renew(machine.record.root), timers, fired: machine.record.fired },
    ledger: kept,
    questions: {},
    cancelled: stored.children && true,
    queue: stored.queue.filter(({ type }) => type === "message"),
    life: machine.finished ? { status: "finished" } : { status: "parked", asleep: true },
  };
}
