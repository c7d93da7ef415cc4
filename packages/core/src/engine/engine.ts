import type { Event, RunAgentInput } from "@ag-ui/core";
import type { AccessAction } from "../access/index.js";
import type { Identity, Logger } from "../base/index.js";
import type { Ticket } from "../capacity/index.js";
import type { CloseOptions } from "../dispatch/index.js";
import type {
  AuditPage,
  ClaimDetail,
  ClaimRef,
  ClaimRelease,
  ForkOptions,
  FoundThread,
  HistoryItem,
  InboxAnswer,
  InboxItem,
  InboxRef,
  InboxSearch,
  InboxStatus,
  Misfit,
  Page,
  PageOptions,
  QueueStatus,
  Release,
  ScheduleStatus,
  Scope,
  Sending,
  Starting,
  Termination,
  ThreadChange,
  ThreadCount,
  ThreadDetail,
  ThreadsSearch,
} from "../operations/index.js";
import type { Where, Workflow } from "../workflow/index.js";
import type { AnswerFor, EventFor, InputFor, Meant, ResultFor, SearchFor, SummaryFor } from "./typed.js";

/** Names one thread. */
export interface ThreadRef extends Scope {
  threadId: string;
}

/** The arguments of {@link Engine.run}. */
export interface RunOptions extends Omit<Scope, "user"> {
  /**
   * An AG-UI request. It is normalised and validated here, so a parsed body can be passed as it is. A missing
   * `threadId` or `runId` is minted, and `RUN_STARTED` has it.
   */
  input: Pick<RunAgentInput, "messages"> & Partial<RunAgentInput>;
  /** Cancels the run that this request starts if its reader leaves early. Default `false`. */
  cancelOnDisconnect?: boolean;
}

/** The arguments of {@link Engine.start}. */
export interface StartOptions extends Omit<Scope, "user">, Starting {}

/** The arguments of {@link Engine.send}. */
export interface SendOptions<Given extends string | Workflow = string | Workflow, Sent = Sending["event"]>
  extends ThreadRef, Omit<Sending, "event"> {
  workflow: Given;
  event: Sent;
}

/** Reads and manages stored threads. An unknown one is `NOT_FOUND`. */
export interface Threads<Served extends Workflow = Workflow> {
  /** Newest first. An operator, or one of the workflow's `readers`, may give `user: "*"` for the whole tenant. */
  list<Given extends string | Workflow, Path extends string = string, Conditions extends Where = Where>(
    options: Scope & { workflow: Given } & PageOptions & SearchFor<Meant<Served, Given>, Path, Conditions>,
  ): Promise<Page<SummaryFor<Meant<Served, Given>>>>;
  /** Finds threads among all that the caller may list, in any workflow: held first, then failed, then the rest, each newest first. */
  search(options: { identity: Identity } & PageOptions & ThreadsSearch): Promise<Page<FoundThread>>;
  /** Yields `{}` at once, and up to four times a second when the inbox or a thread that `search` could give has changed. It ends as `watch` does. */
  watchAll(options: { identity: Identity; signal?: AbortSignal }): Promise<AsyncIterableIterator<object>>;
  /** How many of the threads that `list` would give have each status, and stand in each state. */
  count(options: Scope): Promise<ThreadCount>;
  /** Waits for the machine's output. Rejects with the code of a thread that is held, or has ended without one. */
  result<Given extends string | Workflow>(
    options: ThreadRef & { workflow: Given; signal?: AbortSignal },
  ): Promise<ResultFor<Meant<Served, Given>>>;
  /**
   * Yields where the thread stands, at once and after each change on any replica. A slow reader skips to the latest.
   * It ends when `signal` aborts or the engine closes.
   */
  watch(options: ThreadRef & { signal?: AbortSignal }): Promise<AsyncIterableIterator<ThreadChange>>;
  /** The thread now, or as it was at a `revision` of its history. `before` is the `earlier` of a page of its messages. */
  get(options: ThreadRef & { revision?: number; before?: number }): Promise<ThreadDetail>;
  /** Each commit with its transitions, oldest first. */
  history(options: ThreadRef & PageOptions): Promise<Page<HistoryItem>>;
  /** Who answered or did what, oldest first. It outlives the thread. */
  audit(options: ThreadRef & PageOptions): Promise<AuditPage>;
  /** What the caller has the right to do to it now, so that a page offers nothing that would be `FORBIDDEN`. */
  allowed(options: ThreadRef): Promise<{ allowed: AccessAction[] }>;
  /** Running and held threads refuse, and a case takes an operator. */
  delete(options: ThreadRef): Promise<void>;
  /** Copies the thread, as it was at a revision, into a new parked one with the same owner. A case takes an operator. */
  fork(options: ThreadRef & ForkOptions): Promise<{ threadId: string }>;
  /** Continues a failed or parked thread, or for an operator a held one. Resolves once that is committed. */
  retry(options: ThreadRef & Release): Promise<void>;
  /** Lets an operator end any thread where it stands. It waits for no effect, and no action runs. */
  terminate(options: ThreadRef & Termination): Promise<void>;
}

/** The interrupts that wait for a person, across threads. */
export interface Inbox<Served extends Workflow = Workflow> {
  /** Those that the caller may answer. */
  list(options: { identity: Identity } & PageOptions & InboxSearch): Promise<Page<InboxItem>>;
  /** Yields `{}` at once, and whenever the caller's list may have changed. It ends as `threads.watch` does. */
  watch(options: { identity: Identity; signal?: AbortSignal }): Promise<AsyncIterableIterator<object>>;
  /** What has become of an item that the caller has answered, or may answer now. */
  get(options: { identity: Identity } & InboxRef): Promise<InboxStatus>;
  /** Resolves once the answer is committed: `"counted"` for a yes that needs more, and else `"settled"`. */
  answer<Payload>(
    options: { identity: Identity; interruptId: string } & (
      | InboxAnswer<AnswerFor<Served, Payload>>
      | { status: "cancelled"; payload?: { comment?: string } }
    ),
  ): Promise<{ result: "settled" | "counted" }>;
  /**
   * Lets the user `to` answer in the caller's place. Between them they have one vote. A later call replaces the deputy,
   * and the caller's own name takes the seat back.
   */
  delegate(options: { identity: Identity; interruptId: string; to: string }): Promise<void>;
}

/** For an operator: the claims on the business keys of the tenant. One that nobody holds is `NOT_FOUND`. */
export interface Claims {
  get(options: { identity: Identity } & ClaimRef): Promise<ClaimDetail>;
  /** Lets the effect run again for that key. It is a `CONFLICT` while the effect that holds the claim is running. */
  free(options: { identity: Identity } & ClaimRelease): Promise<void>;
}

/** For an operator: the schedules whose threads are of their tenant. */
export interface Schedules {
  list(options: { identity: Identity }): Promise<{ items: ScheduleStatus[] }>;
}

/** For an operator: the engine's queues, with their tenant's calls on all replicas. */
export interface Queues {
  list(options: { identity: Identity }): Promise<{ items: QueueStatus[] }>;
}

/** The workflows that a person may know of. */
export interface Directory {
  list(options: { identity: Identity }): Promise<Workflow[]>;
  /** Rejects with `FORBIDDEN` for one that is not for them. */
  get(options: Omit<Scope, "user">): Promise<Workflow>;
}

/** Runs workflows on a store. `Served` is their types, against which it checks what it is given. */
export interface Engine<Served extends Workflow = Workflow> {
  readonly workflows: readonly Workflow[];
  readonly logger: Logger;
  readonly directory: Directory;
  readonly threads: Threads<Served>;
  readonly inbox: Inbox<Served>;
  readonly claims: Claims;
  readonly schedules: Schedules;
  readonly queues: Queues;
  /** The workflow with this name. Throws `UNKNOWN_WORKFLOW`. It checks nobody's access, as `directory` does. */
  workflow(name: string): Workflow;
  /**
   * For a server: counts a request against its user's `rateLimit`, and resolves in its tenant's turn. Call it before the
   * body is read. `aguiRouter` and `aguiHandler` do.
   */
  admit(options: { identity: Identity }): Promise<Ticket>;
  /**
   * Takes an AG-UI request and streams its events. A refusal, such as invalid input or a busy thread,
   * is thrown by the first `next()`; anything later is a `RUN_ERROR`. Leaving early does not stop the run.
   */
  run(options: RunOptions): AsyncIterableIterator<Event>;
  /** Starts a thread with no client. Resolves once that is committed. The same `threadId` again starts nothing. */
  start<Given extends string | Workflow, Input = never>(
    options: Omit<StartOptions, "input"> & { workflow: Given } & InputFor<Meant<Served, Given>, Input>,
  ): Promise<{ threadId: string; duplicate: boolean }>;
  /** Sends an event, such as a webhook, to a thread. Resolves once it is committed. */
  send<Given extends string | Workflow, Type extends string = string>(
    options: SendOptions<Given, EventFor<Meant<Served, Given>, Type>>,
  ): Promise<{ duplicate: boolean }>;
  /**
   * Stops the run with this id, and resolves with whether it was live. Model calls abort, running effects
   * finish, and the thread is parked until its next input. In a case, the owner may stop only a reply.
   */
  cancel(options: ThreadRef & { runId: string }): Promise<boolean>;
  /**
   * For an operator: deletes every thread of a user of their tenant, and leaves of its audit trail only who did what and
   * when. If it must keep some, such as one that is held, it erases the others and rejects with `CONFLICT`.
   */
  erase(options: { identity: Identity; user: string }): Promise<{ threads: number }>;
  /** Lists the stored threads that no longer fit their workflow. It changes nothing. */
  verify(): Promise<Misfit[]>;
  /** Rejects if the engine is closing, or the store cannot be read, or its latest commit has failed. */
  checkHealth(): Promise<void>;
  /** Resolves when no run is live in this process. */
  idle(): Promise<void>;
  /** Takes no more requests, lets live runs and effects end, and closes the store. */
  close(options?: CloseOptions): Promise<void>;
}
