import type { Outcome } from "../actors/leaf.js";
import { resultOf } from "../actors/tool-result.js";
import type { Dispatcher } from "../engine/dispatcher.js";
import { type Identity, requireOperator } from "../engine/identity.js";
import type { OpenThread } from "../engine/open-thread.js";
import { WaystateError } from "../errors/waystate-error.js";
import { toJson } from "../json/json-copier.js";
import type { JsonObject } from "../json/json.js";
import { checkSize } from "../protocol/parse-request.js";
import { isLeaf } from "../statechart/actor-node.js";
import type { ThreadKey } from "../store/store.js";

/** What to do about the step that stopped a thread. */
export interface Release {
  /**
   * - `"rerun"`, the default: run the step again, with the same key. If no step is at fault, the machine is
   *   offered what it failed on once more, which is the way on after a fix is deployed. On a failed thread,
   *   a tool that is not idempotent runs again only for an operator who names this action.
   * - `"output"`: take `output` as the step's result, without running it.
   * - `"fail"`: give the step's `onError` an error. If the machine does not handle it, the thread ends.
   * - `"dismiss"`: forget the outcome of an effect whose state was left, and go on.
   */
  action?: "rerun" | "output" | "fail" | "dismiss";
  output?: unknown;
  /** For the audit trail. */
  comment?: string;
}

const ACTIONS = ["rerun", "output", "fail", "dismiss"];

export async function retry(
  dispatcher: Dispatcher,
  key: ThreadKey,
  options: Release & { identity: Identity },
): Promise<void> {
  const { identity, output, comment, action = output === undefined ? "rerun" : "output" } = options;
  if (!ACTIONS.includes(action))
    throw new WaystateError("INVALID_REQUEST", `action: expected one of ${ACTIONS.join(", ")}`);
  if (typeof (comment ?? "") !== "string")
    throw new WaystateError("INVALID_REQUEST", "comment: expected a string");
  checkSize(output, dispatcher.services);

  await dispatcher.errand(key, async (open, live) => {
    const { carried, thread } = open;
    const { stall } = carried;
    if (stall?.status === "held" || action !== "rerun")
      requireOperator(identity, "release a held thread, or settle a step");
    if (live || !stall || thread.stored.status === "running") {
      throw new WaystateError(
        "CONFLICT",
        `Only a held, failed or parked thread can be retried, and this one is ${live ? "running" : thread.stored.status}.`,
      );
    }
    const mayRepeat = stall.status === "held" || (options.action === "rerun" && Boolean(identity.privilege));
    amendLedger(open, { action, output, mayRepeat });
    carried.stall = {
      ...stall,
      status: "failed",
      retryAt: 0,
      ...(action === "fail" && { lastChance: true }),
    };
    const entry = toJson({ release: action, output, comment, code: stall.code }, "the retry") as JsonObject;
    thread.journal.audit.push({ action: "retry", by: identity.user, ...entry });
    if (action !== "rerun") thread.journal.marks.push("answer");
    return () => true;
  });
}

function amendLedger(
  { stage, ledger, carried }: OpenThread,
  { action, output, mayRepeat }: Required<Omit<Release, "comment">> & { mayRepeat: boolean },
): void {
  if (action === "dismiss") {
    if (!ledger.dismissOrphans())
      throw new WaystateError("CONFLICT", "This thread has no orphaned effect to dismiss.");
    return;
  }
  const leaf = stage.leaves.get(carried.stall?.leaf ?? "");
  // An answer is never replaced, so not even an operator can turn a no into a yes.
  if (!isLeaf(leaf, "work")) {
    if (action === "output")
      throw new WaystateError("CONFLICT", "No task or tool is at fault, so there is no output to supply.");
    if (action !== "fail") return;
    stage.terminate();
    return void ledger.dismissOrphans();
  }
  const { kind, effect, failureCode } = leaf.traits.leaf;
  if (action === "rerun") {
    if (mayRepeat || leaf.traits.leaf.repeatable(leaf.input)) ledger.reopen(leaf.id);
    return;
  }
  if (action === "output" && !effect)
    throw new WaystateError("CONFLICT", "Only the output of a task or a tool can be supplied.");
  const outcome: Outcome =
    action === "fail"
      ? { status: "error", error: new WaystateError(failureCode, "An operator has failed this step.") }
      : { status: "done", output: kind === "tool" ? resultOf(output) : output };
  ledger.record(leaf.id, outcome);
}
