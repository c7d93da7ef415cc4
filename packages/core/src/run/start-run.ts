import { resultOf } from "../actors/index.js";
import { WaystateError } from "../base/index.js";
import { isLeaf, type Leaf } from "../statechart/index.js";
import {
  errorOf,
  type OpenThread,
  reconciles,
  stoppedShort,
  type StoredOutcome,
  storeOutcome,
} from "../thread/index.js";
import { endMachine } from "./end-run.js";
import type { Delivery, ReleaseInput } from "./input.js";
import { takeLateOutcome } from "./late-outcome.js";
import { takeOutput } from "./supplied-output.js";

/** A step whose outcome cannot be stored, or that crashes the process, must not run for ever. */
export const MAX_RECOVERIES = 4;

/**
 * Picks a thread up where it was. The same steps begin a new thread, continue one at rest, and recover one whose run
 * has died. Returns nothing if the machine could not start, and else the leaves that follow from an operator's output.
 */
export function startRun(
  open: OpenThread,
  { inputs, falseStarts = 0 }: Delivery,
  now: number,
): Leaf[] | undefined {
  const { machine, ledger } = open;
  const released = inputs.find((input) => input.type === "release");
  const supplied = released && release(open, released);
  for (const input of inputs) if (input.type === "outcome" && takeLateOutcome(open, input)) releaseAll(open);
  const before = open.life;
  open.live({ type: "start", withInput: inputs.some(({ type }) => type !== "outcome" && type !== "child") });
  const { life } = open;
  const isRecovery = life.status === "running" && (before.status === "running" || falseStarts > 0);
  open.recoveries = isRecovery ? (open.recoveries ?? 0) + falseStarts + 1 : undefined;
  const givesUp = (open.recoveries ?? 0) > MAX_RECOVERIES;
  const cutOff = givesUp ? ledger.capture().filter(({ status }) => status === "running") : [];
  // What ended a process before any commit may be the very start of the machine.
  if (givesUp && falseStarts > 0) giveUp(open);
  if (life.status !== "running") machine.halt();
  if (!machine.start()) return undefined;
  const followers = supplied ? takeOutput(open, supplied.id, supplied.outcome) : [];
  ledger.recover();
  if (life.status !== "running") return followers;

  // An operator can supply or fail the step that is named. To run it again must be harmless, since that is the default.
  const [suspect] = cutOff.length === 1 ? cutOff.filter(({ effect }) => effect?.idempotent) : [];
  if (givesUp) giveUp(open, machine.leaves.get(suspect?.id ?? ""));
  const retryAt = ledger.nextRetry;
  const wasCancelled = before.status === "running" && before.stopping === "cancel";
  if (life.stopping) machine.halt();
  else if (retryAt !== undefined && retryAt <= now) releaseAll(open);
  // What a cancel or a failure left waits for input, and so does what has just followed from it.
  else if (stoppedShort(before) || wasCancelled)
    for (const { id } of ledger.work("ready")) ledger.postpone(id, retryAt);
  return followers;
}

function giveUp({ machine, recoveries }: OpenThread, leaf?: Leaf): void {
  const message = `The run broke off at the same step ${recoveries} times in a row, so it was not tried again.`;
  machine.fail({ error: new WaystateError("CRASH_LOOP", message), leaf, forOperator: true });
}

function releaseAll({ ledger, children }: OpenThread): void {
  children.cancelled = false;
  ledger.cancelRetries();
  for (const { id } of ledger.work("waiting")) ledger.release(id);
}

/** Returns the outcome that an operator has supplied, if they have. */
function release(
  open: OpenThread,
  { action, step, output, mayRepeat, audit }: ReleaseInput,
): { id: string; outcome: StoredOutcome } | undefined {
  const { machine, ledger, thread } = open;
  const error = errorOf(open.life);
  const leaf = machine.leaves.get(step ?? "");
  thread.journal.audit.push(audit);
  if (action !== "rerun") thread.journal.marks.push("answer");
  open.live({ type: "release" });
  releaseAll(open);

  if (action === "dismiss") {
    for (const id of ledger.orphans) ledger.forget(id);
    return undefined;
  }
  const failed = "An operator has failed this step.";
  // The ledger has counted the failure, so what starts now is another thread.
  if (isLeaf(leaf, "child") && action === "rerun") ledger.release(leaf.id);
  if (isLeaf(leaf, "child") && action === "output")
    return { id: leaf.id, outcome: storeOutcome({ status: "done", output }) };
  // An answer is never replaced, so not even an operator can turn a no into a yes.
  if (!isLeaf(leaf, "work")) {
    if (action === "fail")
      endMachine(open, { code: error?.code ?? "TERMINATED", message: error?.message ?? failed });
    return undefined;
  }
  const { kind, failureCode } = leaf.traits.leaf;
  if (action === "output") {
    const outcome = storeOutcome({ status: "done", output: kind === "tool" ? resultOf(output) : output });
    ledger.overrule(leaf.id, outcome);
    return { id: leaf.id, outcome };
  }
  if (action === "fail") {
    const outcome = storeOutcome({ status: "error", error: new WaystateError(failureCode, failed) });
    ledger.overrule(leaf.id, { ...outcome, final: true } as StoredOutcome);
  } else if (leaf.traits.leaf.repeatable(leaf.input)) ledger.release(leaf.id);
  else if (mayRepeat && reconciles(leaf) && ledger.get(leaf.id)?.effect)
    ledger.question(leaf.id, { overruled: true });
  else if (mayRepeat) ledger.overrule(leaf.id);
  return undefined;
}
