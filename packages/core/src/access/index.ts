// Decides who may do what.

export { Access, type AccessRequest, type Authorize, type Permit } from "./access.js";
export type { AccessAction, Subject, ThreadFacts } from "./defaults.js";
