// The static check of a workflow.

export { assertNoBypass } from "./assert-no-bypass.js";
export { checkWorkflow } from "./check-workflow.js";
export type { BypassStep, Finding, FindingCode } from "./finding.js";
