// Running, capturing and restoring real XState actors. Every use of XState's internals is in this layer.

export { ActorNode, isLeaf, type Leaf, type TakenTransition } from "./actor-node.js";
export { ActorTree, type Stimulus, type TreeHooks } from "./actor-tree.js";
export type {
  ApprovalAnswer,
  AskedBy,
  Asking,
  AskingApproval,
  AskingToolCall,
  PartsOf,
  Phantom,
} from "./asking.js";
export { checkXState } from "./check-xstate.js";
export { deadlinesOf, type Restoring } from "./delays.js";
export { describesType } from "./event-handling.js";
export { report } from "./hosts.js";
export { isMachine, isRoot } from "./internals.js";
export { logicAt } from "./invokes.js";
export { type Block, leafLogic } from "./leaf-logic.js";
export { findMembers, type Member, members, statePathsOf } from "./members.js";
export {
  descend,
  implementationsOf,
  joinPath,
  type OutlineInvoke,
  outlineOf,
  type OutlineState,
  type OutlineTransition,
  type Trigger,
} from "./outline.js";
export { type ActionFacts, readActions } from "./read-actions.js";
export { misfit, tooNew } from "./misfit.js";
export { pinOrigins } from "./origins.js";
export { isPlain, type PlainActor } from "./plain-actors.js";
export { realign } from "./realign.js";
export { seeding } from "./seeding.js";
export { type Call, type Prompter, type Site, standIn } from "./stand-in.js";
export type { TaggedState } from "./tagged-states.js";
export { setTraits, type Traits, traitsOf, withTraits } from "./traits.js";
export { type ActorRecord, stoppedTree, type TreeRecord } from "./tree-record.js";
