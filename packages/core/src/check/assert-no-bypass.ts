import { WaystateError } from "../base/index.js";
import {
  analyse,
  invokesApprovedTask,
  isApprovalBlock,
  isTagged,
  mayBeError,
  suspectsOf,
} from "../proof/index.js";
import type { Workflow } from "../workflow/index.js";
import { bypasses } from "./bypasses.js";

const LISTED = 5;

/** Those that have been searched in vain. A test may start many engines for one. */
const cleared = new WeakSet<Workflow>();

/** Refuses a workflow that has an `approval-bypass` error. It runs at start-up, so it skips all that could only warn. */
export function assertNoBypass(workflow: Workflow): void {
  if (cleared.has(workflow)) return;
  const { name, machine } = workflow;
  const involved = analyse(
    machine,
    ({ states, named }) =>
      states.some((state) => isTagged(state) || invokesApprovedTask(state)) ||
      named.some(({ logic }) => isApprovalBlock(logic)),
  );
  if (!suspectsOf(involved).some(mayBeError)) return;
  const analyses = analyse(machine);
  const found = bypasses(workflow, analyses, suspectsOf(analyses)).filter(
    ({ severity }) => severity === "error",
  );
  if (found.length === 0) return void cleared.add(workflow);
  const lines = found.slice(0, LISTED).map(({ code, message }) => `${code}: ${message}`);
  if (found.length > LISTED) lines.push(`And ${found.length - LISTED} more, which checkWorkflow() lists.`);
  throw new WaystateError(
    "INVALID_WORKFLOW",
    [`The workflow "${name}" can act without approval.`, ...lines].join("\n"),
  );
}
