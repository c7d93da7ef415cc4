import { WaystateError } from "../base/index.js";
import type { Workflow } from "../workflow/index.js";
import { analyse, isApprovalBlock } from "./analysis.js";
import { unapprovedTasks } from "./approved-tasks.js";
import { bypasses } from "./bypasses.js";
import { invokesApprovedTask, isTagged } from "./tag.js";

const LISTED = 5;

/** Refuses a workflow that has an `approval-bypass`. It runs at start-up, so machines with no part in that are skipped. */
export function assertNoBypass({ name, machine }: Workflow): void {
  const analyses = analyse(
    machine,
    ({ states, named }) =>
      states.some((state) => isTagged(state) || invokesApprovedTask(state)) ||
      named.some(({ logic }) => isApprovalBlock(logic)),
  );
  const found = [...[...analyses.values()].flatMap(bypasses), ...unapprovedTasks(analyses)].filter(
    ({ severity }) => severity === "error",
  );
  if (found.length === 0) return;
  const lines = found.slice(0, LISTED).map(({ code, message }) => `${code}: ${message}`);
  if (found.length > LISTED) lines.push(`And ${found.length - LISTED} more, which checkWorkflow() lists.`);
  throw new WaystateError(
    "INVALID_WORKFLOW",
    [`The workflow "${name}" can act without approval.`, ...lines].join("\n"),
  );
}
