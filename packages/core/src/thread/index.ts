// A stored thread in memory: its life, machine, ledger, grants, pauses, transcript and journal.

export { allRows } from "./all-rows.js";
export {
  type AnswerEntry,
  type AuditEntry,
  auditOf,
  deletionsOf,
  supplanted,
  mayBeCase,
  outlineOfEntry,
  readEntry,
  readEntryAsOwner,
  storeEntry,
} from "./audit.js";
export { statesOf } from "./appearance.js";
export { authorOf, readableBy } from "./author.js";
export {
  type Checkpoint,
  eventTypes,
  isDue,
  isUnderWay,
  type OutsideEvent,
  unheard,
  unusedClaims,
  wakeTime,
} from "./checkpoint.js";
export {
  childFailed,
  childrenIn,
  leafIdOf,
  type Link,
  type Linking,
  outcomeOf,
  type Relative,
} from "./link.js";
export { defaultKey } from "./default-key.js";
export { digestOf, overlaid } from "./digests.js";
export { spendGrants } from "./effect-grants.js";
export { outputOf } from "./ending.js";
export { type Grant, grantOf, isUnspent, pauseIdOf, type Yes } from "./grant.js";
export { Grants, type StoredGrants } from "./grants.js";
export { Opposed } from "./objections.js";
export type { Happening } from "./happenings.js";
export { interruptOf, outlineOfInterrupt, votesOf, waitingFor } from "./interrupts.js";
export type { CommitLog, ModelCallRecord, Transition } from "./journal.js";
export {
  type Effect,
  isRefusal,
  type LeafRecord,
  reviveOutcome,
  type StoredOutcome,
  storeOutcome,
  unknownOutcome,
} from "./leaf-record.js";
export { NO_LEAF, reconciles, type WorkLeaf, workName } from "./ledger.js";
export {
  errorOf,
  hasStopped,
  nextLife,
  restingLife,
  stoppedShort,
  type StopReason,
  type ThreadError,
} from "./life-cycle.js";
export type { Fault } from "./machine.js";
export { type Notification, type StoredInterrupt, storedInterrupt } from "./notifications.js";
export { openAnew } from "./open-anew.js";
export { fitting, OpenThread } from "./open-thread.js";
export { isFrontendCall, type OpenPause, type RuledReading } from "./pauses.js";
export { marksOf, restAfter, revisionBefore } from "./read-history.js";
export { answerReceipt, eventReceipt, messageReceipt, runReceipt } from "./receipts.js";
export { fromStored, toStored } from "./stored-json.js";
export type { ThreadServices } from "./thread-services.js";
export { Thread } from "./thread.js";
export { shownMessages } from "./client-order.js";
export { firstEntry, lastEntry } from "./find-message.js";
export { MAX_READ_BYTES } from "./message-page.js";
export { TranscriptCache } from "./transcript-cache.js";
export { Transcript } from "./transcript.js";
export { ownedBy, type Span, subagentIdOf, type View, withWaiting } from "./view.js";
export { PATIENCE_MS } from "./commit-writer.js";
export { type DirectedAttempt, type DirectedRun, DIRECTOR, type Director, type Sight } from "./director.js";
export { directedAttempt, sightOf } from "./sight.js";
