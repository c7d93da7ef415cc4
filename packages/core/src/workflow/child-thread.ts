import type { AnyActorLogic, InputFrom } from "xstate";
import { WaystateError } from "../base/index.js";
import { type Block, leafLogic, members, traitsOf, withTraits } from "../statechart/index.js";
import type { OutputOf } from "./types-of.js";
import type { Workflow } from "./workflow.js";

/**
 * Runs `child` as a thread of its own, with the same owner. It has its own history, retries and approvals. Its output
 * is `onDone`, and an end without one is `onError`, with `CHILD_FAILED`. Leaving the state ends it. The engine must serve `child` too.
 */
export function childThread<Child extends Workflow & AnyActorLogic>(
  child: Child,
): Block<OutputOf<Child>, InputFrom<Child>> {
  if ((child as Partial<Workflow> | undefined)?.builtIn === undefined)
    throw new WaystateError(
      "INVALID_WORKFLOW",
      "childThread() takes a workflow. Wrap the machine or agent in workflow().",
    );
  const { name, description, machine } = child;
  const asksOthers = members(machine).some(({ traits: { leaf } }) =>
    leaf?.type === "pause"
      ? leaf.rulesText || leaf.followUp?.escalate
      : leaf?.type === "child" && leaf.asksOthers,
  );
  const logic = leafLogic<OutputOf<Child>, InputFrom<Child>>({
    type: "child",
    kind: "thread",
    workflow: name,
    asksOthers,
  });
  return withTraits(logic, { name, description, ...(isOutputPrivate(child) && { output: "private" }) });
}

export function isOutputPrivate({ machine }: Workflow): boolean {
  const traits = traitsOf(machine);
  return traits.hidden === true || traits.private === true || traits.output === "private";
}

/** The names of the workflows that its `childThread`s run. */
export function childrenOf({ machine }: Workflow): string[] {
  return members(machine).flatMap(({ traits: { leaf } }) => (leaf?.type === "child" ? leaf.workflow : []));
}
