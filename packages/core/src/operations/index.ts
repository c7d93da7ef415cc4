// What can be done to stored threads: the inbox, history, fork, retry and the like.

export { allowedActions } from "./allowed.js";
export { answerFromInbox, delegate, type InboxAnswer } from "./answer.js";
export { applyDeploy } from "./apply-deploy.js";
export { type ClaimDetail, type ClaimRef, type ClaimRelease, freeClaim, getClaim } from "./claims.js";
export { deleteThread } from "./delete-thread.js";
export { getWorkflow, listWorkflows } from "./directory.js";
export { erase } from "./erase.js";
export { fork, type ForkOptions } from "./fork.js";
export { type AuditItem, type AuditPage, type HistoryItem, readAudit, readHistory } from "./history.js";
export { type InboxItem, type InboxSearch, listInbox } from "./inbox.js";
export { type InboxRef, inboxStatus, type InboxStatus } from "./inbox-status.js";
export {
  countThreads,
  listThreads,
  type ThreadCount,
  type ThreadSearch,
  type ThreadSummary,
} from "./list-threads.js";
export { Links } from "./links.js";
export { type Hooks, notify } from "./notify.js";
export type { Page, PageOptions } from "./paging.js";
export { getThread, type ThreadDetail } from "./threads.js";
export { resultOf } from "./result.js";
export { startRetention } from "./retention.js";
export { type Release, retry } from "./retry.js";
export type { Schedule } from "./schedule.js";
export type { Scope } from "./scope.js";
export { sendEvent, type Sending } from "./send-event.js";
export { type Starting, startThread } from "./start.js";
export { terminate, type Termination } from "./terminate.js";
export { type ScheduleStatus, Timetable } from "./timetable.js";
export { type Misfit, verify } from "./verify.js";
export { type ThreadChange, watchInbox, watchLists, watchThread } from "./watch.js";
export { listQueues, loadOfQueues, type QueueStatus } from "./queues.js";
export { type FoundThread, searchThreads, type ThreadsSearch } from "./search-threads.js";
