// The static check of a workflow.

export { assertNoBypass } from "./assert-no-bypass.js";
export { checkWorkflow } from "./check-workflow.js";
export type { Finding, FindingCode } from "./finding.js";
export { actsUnasked, approvalBehind, spendersIn, yesesHeld } from "./running-tree.js";
