// What follows from a chart alone, if every guard may pass and every event may come.

export { analyse, type Analyses, type Analysis, isApprovalBlock } from "./analysis.js";
export { describe, errorOfActor, handles, isCompletion, isRecurring } from "./events.js";
export type { State, Transition } from "./graph.js";
export { coexist, contains, lineage, sideBySide, subtree } from "./hierarchy.js";
export { actsUnasked, approvalBehind, isProved, provenFor, spendersIn, yesesHeld } from "./running-tree.js";
export { mayBeError, type Proven, provenOf, type Suspect, suspectsOf } from "./suspects.js";
export { approvedBy, invokesApprovedTask, isTagged, specOf } from "./tag.js";
