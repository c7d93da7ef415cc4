export { checkWorkflow } from "./check-workflow.js";
export type { Finding, FindingCode } from "./finding.js";
