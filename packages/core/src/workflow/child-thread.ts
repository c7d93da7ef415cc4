import { WaystateError } from "../base/index.js";
import {
  type AskedBy,
  type Block,
  findMembers,
  leafLogic,
  members,
  traitsOf,
  withTraits,
} from "../statechart/index.js";
import type { OutputOf, ServerInputOf } from "./types-of.js";
import type { Workflow } from "./workflow.js";

/**
 * Runs `child` as a thread of its own, with the same owner. It has its own history, retries and approvals. Its output
 * is `onDone`, and an end without one is `onError`, with `CHILD_FAILED`. Leaving the state ends it. Unless `child` is among the
 * engine's `workflows`, only a parent can start it.
 */
export function childThread<Child extends Workflow>(
  child: Child,
): Block<OutputOf<Child>, ServerInputOf<Child>, AskedBy<Child> & { "~child": true }> {
  if ((child as Partial<Workflow> | undefined)?.builtIn === undefined)
    throw new WaystateError(
      "INVALID_WORKFLOW",
      "childThread() takes a workflow. Wrap the machine or agent in workflow().",
    );
  const { name, description, machine, options } = child;
  const asksOthers = findMembers(machine).some(({ traits: { leaf } }) =>
    leaf?.type === "pause"
      ? leaf.rulesText || leaf.followUp?.escalate
      : leaf?.type === "child" && leaf.asksOthers,
  );
  const logic = leafLogic<OutputOf<Child>, ServerInputOf<Child>>({
    type: "child",
    kind: "thread",
    workflow: name,
    definition: child,
    asksOthers,
  });
  return withTraits(logic, {
    name,
    description,
    input: options.input,
    ...(isOutputPrivate(child) && { output: "private" }),
  });
}

export function isOutputPrivate({ machine }: Workflow): boolean {
  const traits = traitsOf(machine);
  return traits.hidden === true || traits.private === true || traits.output === "private";
}

/** These workflows and those that they run as child threads, at any depth. Of two with one name, the first is kept. */
export function withChildren(workflows: readonly Workflow[]): Workflow[] {
  const found = new Map<string, Workflow>();
  const add = (workflow: Workflow): unknown => found.has(workflow.name) || found.set(workflow.name, workflow);
  workflows.forEach(add);
  for (const { machine } of found.values())
    for (const { traits } of members(machine))
      if (traits.leaf?.type === "child") add(traits.leaf.definition as Workflow);
  return [...found.values()];
}
