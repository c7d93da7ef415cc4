import type { AnyStateMachine } from "xstate";
import { WaystateError } from "../base/index.js";
import { analyse, suspectsOf } from "../proof/index.js";
import { isMachine } from "../statechart/index.js";
import type { Workflow } from "../workflow/index.js";
import { bypasses } from "./bypasses.js";
import { unhandledDeclines } from "./declines.js";
import type { Finding } from "./finding.js";
import { plainPromises } from "./plain-promises.js";
import { deadEnds, misspeltTags, unreachableStates } from "./structure.js";

/**
 * Checks a workflow and its child machines, with no model and no run. Errors come first.
 *
 * An `approval-bypass` is an error if it has `steps` that take a thread into a state tagged `needs-approval` without a
 * yes, or if one yes could overrule a no. To find steps, it may call guards and `assign`s, and never an actor or an
 * action that has an effect.
 */
export function checkWorkflow(workflow: Workflow | AnyStateMachine): Finding[] {
  const given = Object(workflow) as Workflow | AnyStateMachine;
  const machine = "builtIn" in given ? given.machine : given;
  if (!isMachine(machine))
    throw new WaystateError("INVALID_WORKFLOW", "checkWorkflow() takes a workflow, a machine or an agent.");
  const analyses = analyse(machine);
  const authored = [...analyses.values()].filter(({ builtIn }) => !builtIn);
  return [
    ...bypasses(given, analyses, suspectsOf(analyses)),
    ...authored.flatMap(misspeltTags),
    ...plainPromises(analyses),
    ...unhandledDeclines(analyses),
    ...authored.flatMap(unreachableStates),
    ...authored.flatMap(deadEnds),
  ];
}
