import type { AnyStateMachine } from "xstate";
import { WaystateError } from "../base/index.js";
import { isMachine } from "../statechart/index.js";
import type { Workflow } from "../workflow/index.js";
import { analyse } from "./analysis.js";
import { unapprovedTasks } from "./approved-tasks.js";
import { bypasses } from "./bypasses.js";
import { unhandledDeclines } from "./declines.js";
import type { Finding } from "./finding.js";
import { plainPromises } from "./plain-promises.js";
import { deadEnds, misspeltTags, unreachableStates } from "./structure.js";

/**
 * Checks a workflow and its child machines, with no model and no run. Errors come first.
 *
 * A result without an `approval-bypass` proves that every entry into a state tagged `needs-approval` uses up
 * a yes of its own, whatever the guards return and in whatever order events and timers come.
 */
export function checkWorkflow(workflow: Workflow | AnyStateMachine): Finding[] {
  const given = Object(workflow) as Workflow | AnyStateMachine;
  const machine = "builtIn" in given ? given.machine : given;
  if (!isMachine(machine))
    throw new WaystateError("INVALID_WORKFLOW", "checkWorkflow() takes a workflow, a machine or an agent.");
  const analyses = analyse(machine);
  const all = [...analyses.values()];
  const authored = all.filter(({ builtIn }) => !builtIn);
  const tasks = unapprovedTasks(analyses);
  return [
    ...all.flatMap(bypasses),
    ...tasks.filter(({ severity }) => severity === "error"),
    ...tasks.filter(({ severity }) => severity === "warning"),
    ...authored.flatMap(misspeltTags),
    ...plainPromises(analyses),
    ...unhandledDeclines(analyses),
    ...authored.flatMap(unreachableStates),
    ...authored.flatMap(deadEnds),
  ];
}
