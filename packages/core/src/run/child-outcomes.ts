import { isLeaf } from "../statechart/index.js";
import {
  leafIdOf,
  type OpenThread,
  outcomeOf,
  reviveOutcome,
  Thread,
  type ThreadServices,
} from "../thread/index.js";
import type { ChildInput, Delivery } from "./input.js";

/** Tells the runs that follow from one, while its child threads work, from that one. */
const SEQUEL = /~\d+$/;
const MAX_STEM = 230;

/** Returns whether it sets waiting work going, as an event does. It does not take back a cancel. */
export function takeChild(
  { threadId, outcome }: Omit<ChildInput, "type">,
  { machine, ledger, children }: OpenThread,
): boolean {
  const leaf = machine.leaves.get(leafIdOf(threadId));
  if (!isLeaf(leaf, "child") || !ledger.isOpen(leaf.id) || children.threadOf(leaf).threadId !== threadId)
    return false;
  ledger.settle(leaf.id, reviveOutcome(outcome));
  if (children.cancelled) for (const { id } of ledger.work("ready")) ledger.postpone(id);
  return !children.cancelled && !machine.halted;
}

/** A child that has ended must not lose to a deadline only because the news is still on its way. */
export async function hearBeforeDeadline(open: OpenThread, services: ThreadServices): Promise<void> {
  const { machine, children, thread } = open;
  const leavesAt = machine.leavingTimes();
  const now = services.clock.now();
  for (const leaf of children.open.filter((each) => (leavesAt(each) ?? Infinity) <= now)) {
    const child = children.threadOf(leaf);
    const outcome = outcomeOf(child, (await Thread.load(services, { ...thread.key, ...child })).checkpoint);
    if (outcome) takeChild({ threadId: child.threadId, outcome }, open);
  }
}

/** The id of a run that nobody has asked for, on a thread with children. It shows which run they are the work of. */
export function sequelId(
  { thread: { checkpoint, revision } }: OpenThread,
  { inputs }: Delivery,
): string | undefined {
  const isUnasked = inputs.every(({ type }) => type === "child");
  return checkpoint?.children && isUnasked ? `${stemOf(checkpoint.runId)}~${revision}` : undefined;
}

/** Whether to cancel `asked` is to cancel the run `current`. */
export function isSameWork(asked: string, current: string): boolean {
  return asked === current || (SEQUEL.test(current) && stemOf(asked) === stemOf(current));
}

function stemOf(runId: string): string {
  return runId.replace(SEQUEL, "").slice(0, MAX_STEM);
}
