import { check, checkSize, type Identity, type JsonObject, toJson, WaystateError } from "../base/index.js";
import type { ThreadKey } from "../contracts/index.js";
import { type Dispatcher, Wait } from "../dispatch/index.js";
import { isLeaf } from "../statechart/index.js";
import { errorOf, type OpenThread, stoppedShort } from "../thread/index.js";

/** What to do about the step that stopped a thread. */
export interface Release {
  /**
   * - `"rerun"`, the default: run the step again, with the same key. If no step is at fault, the machine is
   *   offered what it failed on once more, which is the way on after a fix is deployed. On a failed thread,
   *   a tool that is not idempotent runs again only for an operator who names this action.
   * - `"output"`: take `output` as the step's result, without running it. One that the machine cannot take is refused.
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
  checkSize(comment, dispatcher.services);

  await dispatcher.submit({ key, identity, action: "retry" }, async ({ live, open, permit }) => {
    if (live?.run.closedToInput) return new Wait(live.ended);
    const { life, ledger } = open();
    const held = life.status === "held";
    if (held || action !== "rerun") await permit.require("release");
    if (live || !stoppedShort(life))
      throw conflict(
        `Only a held, failed or parked thread can be retried, and this one is ${live ? "running" : life.status}.`,
      );
    if (action === "dismiss" && ledger.orphans.length === 0)
      throw conflict("This thread has no orphaned effect to dismiss.");
    const error = errorOf(life);
    const supplied = action === "output" && (await checkOutput(open(), output));

    const mayRepeat = held || (options.action === "rerun" && (await permit.may("release")));
    const entry = toJson({ release: action, output, comment, code: error?.code }, "the retry") as JsonObject;
    const audit = { action: "retry", by: identity.user, ...entry };
    return {
      delivery: { inputs: [{ type: "release", action, step: error?.leaf, mayRepeat, audit, ...supplied }] },
    };
  });
}

/** The step that an output is for, and that output as the step's schema has parsed it. */
async function checkOutput(
  { life, ledger, machine }: OpenThread,
  output: unknown,
): Promise<{ step: string; output: unknown }> {
  const error = errorOf(life);
  // With no step at fault, the machine may have failed on an effect's output, which it has then not taken.
  const untaken =
    error &&
    ledger.capture().find(({ id, status, effect }) => status === "done" && effect && machine.leaves.has(id));
  const step = error?.leaf ?? untaken?.id ?? "";
  const leaf = machine.leaves.get(step);
  if (isLeaf(leaf, "child")) return { step, output };
  if (!isLeaf(leaf, "work") || !leaf.traits.leaf.effect)
    throw conflict("No task, tool or child thread is at fault, so there is no output to supply.");
  if (error?.code === "APPROVAL_MISSING" && !ledger.get(step)?.effect)
    throw conflict("This step had no yes and has not run, so it has no output. Fail it, or end the thread.");
  const { outputSchema } = leaf.traits.leaf;
  const checked = outputSchema ? await check(outputSchema, output, "output") : { value: output };
  if (checked.problem !== undefined) throw new WaystateError("INVALID_REQUEST", checked.problem);
  return { step, output: checked.value };
}

function conflict(message: string): WaystateError {
  return new WaystateError("CONFLICT", message);
}
