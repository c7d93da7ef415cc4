import type {
  AccessAction,
  AuditPage,
  Chart,
  ClaimDetail,
  ClaimRef,
  ClaimRelease,
  ForkOptions,
  FoundThread,
  HistoryItem,
  Identity,
  InboxItem,
  InboxSearch,
  InboxStatus,
  Page,
  PageOptions,
  QueueStatus,
  Release,
  ScheduleStatus,
  ThreadChange,
  ThreadCount,
  ThreadDetail,
  ThreadSearch,
  ThreadsSearch,
  ThreadSummary,
} from "@waystate/core";
import { checkOptions, type Rules } from "@waystate/core/options";
import { Endpoint, type Query } from "./endpoint.js";
import { type Answer, type ClientOptions, ENDPOINT, invalidOption, wireAnswer } from "./options.js";
import { news } from "./watch/news.js";
import { awaitResult } from "./watch/result.js";

/** The options of {@link createApi}. */
export interface ApiOptions extends Pick<ClientOptions, "headers" | "fetch"> {
  /** Where the router is mounted, such as `https://example.com/agents`. */
  url: string | URL;
}

/** Names one thread. */
export interface ApiThread {
  workflow: string;
  threadId: string;
  /** For an operator: the owner. Default: the caller. */
  user?: string;
  signal?: AbortSignal;
}

/** Which items of an inbox to give, and in what order. */
export interface InboxFilter extends Omit<InboxSearch, "workflow"> {
  /** The workflow's name. */
  workflow?: string;
}

/** Which threads to find, in any workflow. */
export interface ThreadsFilter extends Omit<ThreadsSearch, "workflow"> {
  /** The workflow's name. */
  workflow?: string;
}

type Caller = Pick<Identity, "user" | "tenant"> & { operator: boolean };

/** The routes that a Waystate server has beside its AG-UI endpoints. Every failure is a `ClientError`. */
export interface Api {
  workflows: () => Promise<{ name: string; description?: string }[]>;
  /** Who the server takes the caller to be. */
  caller: () => Promise<Caller>;
  /** The statechart of a workflow, and of every machine that it may run. */
  chart: (workflow: string) => Promise<Chart>;
  threads: {
    /** Starts a thread with no client, and resolves once that is committed. The same `threadId` again starts nothing. */
    start: (
      options: Omit<ApiThread, "threadId" | "user"> & {
        threadId?: string;
        input?: unknown;
        message?: string;
      },
    ) => Promise<{ threadId: string; duplicate: boolean }>;
    /** Waits for the machine's output. Rejects with the code of a thread that is held or terminated. */
    result: (options: ApiThread) => Promise<unknown>;
    /** Newest first. An operator may give `user: "*"` for the whole tenant. */
    list: (options: Omit<ApiThread, "threadId"> & PageOptions & ThreadSearch) => Promise<Page<ThreadSummary>>;
    /** Finds threads among all that the caller may list: held first, then failed, then the rest, each newest first. */
    search: (options?: PageOptions & ThreadsFilter & { signal?: AbortSignal }) => Promise<Page<FoundThread>>;
    /** An item at once, and one when the inbox or a thread that `search` could give has changed, until `signal` aborts. It reconnects by itself. */
    watchAll: (options?: { signal?: AbortSignal }) => AsyncIterable<object>;
    /** How many threads have each status, and how many stand in each state. */
    count: (options: Omit<ApiThread, "threadId">) => Promise<ThreadCount>;
    /** How the thread stands, at once and after each change, until `signal` aborts. It reconnects by itself. */
    watch: (options: ApiThread) => AsyncIterable<ThreadChange>;
    /** The thread now, or as it was at a `revision` of its history. `before` is the `earlier` of a page of its messages. */
    get: (options: ApiThread & { revision?: number; before?: number }) => Promise<ThreadDetail>;
    /** Each commit with its transitions, oldest first. With `after`, only those past that revision. */
    history: (options: ApiThread & PageOptions & { after?: number }) => Promise<Page<HistoryItem>>;
    /** Who answered or did what, oldest first. */
    audit: (options: ApiThread & PageOptions) => Promise<AuditPage>;
    /** What the caller has the right to do to it now. */
    allowed: (options: ApiThread) => Promise<{ allowed: AccessAction[] }>;
    /** Sends an event that the workflow declares. One whose `key` the thread has seen is not delivered again. */
    send: (
      options: ApiThread & { event: { type: string; [field: string]: unknown }; key?: string },
    ) => Promise<{ duplicate: boolean }>;
    /** Copies the thread, as it was at a revision, into a new parked one. */
    fork: (options: ApiThread & ForkOptions) => Promise<{ threadId: string }>;
    /** Continues a failed or parked thread, or for an operator a held one. */
    retry: (options: ApiThread & Release) => Promise<void>;
    /** Lets an operator end any thread where it stands. */
    terminate: (options: ApiThread & { reason: string }) => Promise<void>;
    /** Stops a run, and resolves with whether it was live. */
    cancel: (options: ApiThread & { runId: string }) => Promise<boolean>;
    /** Running and held threads refuse. */
    delete: (options: ApiThread) => Promise<void>;
  };
  inbox: {
    /** The interrupts that the caller may answer, across threads, oldest first. */
    list: (options?: PageOptions & InboxFilter & { signal?: AbortSignal }) => Promise<Page<InboxItem>>;
    /** An item at once, and one whenever the inbox may have changed, until `signal` aborts. It reconnects by itself. */
    watch: (options?: { signal?: AbortSignal }) => AsyncIterable<object>;
    /** What has become of an item that the caller has answered, or may answer now. */
    get: (
      item: Pick<InboxItem, "id" | "workflow" | "threadId" | "requester"> & { signal?: AbortSignal },
    ) => Promise<InboxStatus>;
    /** Resolves once the answer is committed: `"counted"` for a yes that needs more, and else `"settled"`. */
    answer: (interruptId: string, answer: Answer) => Promise<{ result: "settled" | "counted" }>;
    /** Lets the user `to` answer in the caller's place. */
    delegate: (interruptId: string, to: string) => Promise<void>;
  };
  schedules: {
    /** Each schedule, with its last and next occurrence. */
    list: (options?: { signal?: AbortSignal }) => Promise<{ items: ScheduleStatus[] }>;
  };
  queues: {
    /** For an operator: each queue, with the tenant's calls that run and wait in it. */
    list: (options?: { signal?: AbortSignal }) => Promise<{ items: QueueStatus[] }>;
  };
  /** For an operator: erases a user's data. Resolves with how many threads that was. */
  erase: (options: { user: string; signal?: AbortSignal }) => Promise<{ threads: number }>;
  /** For an operator: the claims on the business keys of the tenant. */
  claims: {
    get: (options: ClaimRef & { signal?: AbortSignal }) => Promise<ClaimDetail>;
    /** Lets the effect run again for that key. It is refused while the effect that holds the claim is running. */
    free: (options: ClaimRelease & { signal?: AbortSignal }) => Promise<void>;
  };
}

/** Makes a client for the threads, the inbox, the claims and the charts of a Waystate server. */
export function createApi(options: ApiOptions): Api {
  checkOptions("createApi()", options, ENDPOINT satisfies Rules<ApiOptions>, invalidOption);
  const endpoint = new Endpoint(options);
  const get = <Body>(path: string[], signal?: AbortSignal, query?: Query): Promise<Body> =>
    endpoint.json(path, { signal }, query) as Promise<Body>;
  const post = async <Body>(
    path: string[],
    body: object,
    { user, signal }: Partial<ApiThread> = {},
  ): Promise<Body> => {
    const headers = { "content-type": "application/json" };
    return (await endpoint.json(
      path,
      { method: "POST", headers, body: JSON.stringify(body), signal },
      { user },
    )) as Body;
  };
  const at = ({ workflow, threadId }: ApiThread, ...rest: string[]): string[] => [
    workflow,
    "threads",
    threadId,
    ...rest,
  ];

  return {
    workflows: async () => (await get<{ workflows: { name: string }[] }>([])).workflows,
    caller: async () => (await get<{ caller: Caller }>([])).caller,
    chart: (workflow) => get([workflow, "machine"]),
    threads: {
      start: ({ workflow, threadId, input, message, signal }) =>
        post([workflow, "threads"], { threadId, input, message }, { signal }),
      result: (thread) =>
        awaitResult(
          (waitMs) => get(at(thread, "result"), thread.signal, { user: thread.user, waitMs }),
          thread.signal,
        ),
      list: ({ workflow, signal, user, status, state, where, cursor, limit }) =>
        get([workflow, "threads"], signal, {
          user,
          status,
          state,
          where: JSON.stringify(where),
          cursor,
          limit,
        }),
      search: ({ signal, workflow, user, status, state, where, text, cursor, limit } = {}) =>
        get(["-", "threads"], signal, {
          workflow,
          user,
          status,
          state,
          where: JSON.stringify(where),
          text,
          cursor,
          limit,
        }),
      watchAll: ({ signal } = {}) =>
        news(endpoint, () => endpoint.route(["-", "threads", "watch"]), { signal }),
      count: ({ workflow, signal, user }) => get([workflow, "counts"], signal, { user }),
      watch: (thread) =>
        news(endpoint, () => endpoint.route(at(thread, "watch"), { user: thread.user }), {
          signal: thread.signal,
        }),
      get: ({ revision, before, ...thread }) =>
        get(at(thread), thread.signal, { user: thread.user, revision, before }),
      history: ({ after, cursor, limit, ...thread }) =>
        get(at(thread, "history"), thread.signal, { user: thread.user, cursor: cursor ?? after, limit }),
      audit: ({ cursor, limit, ...thread }) =>
        get(at(thread, "audit"), thread.signal, { user: thread.user, cursor, limit }),
      allowed: (thread) => get(at(thread, "allowed"), thread.signal, { user: thread.user }),
      send: ({ event, key, ...thread }) => post(at(thread, "events"), { event, key }, thread),
      fork: ({ revision, newThreadId, repeatEffects, ...thread }) =>
        post(at(thread, "fork"), { revision, newThreadId, repeatEffects }, thread),
      async retry({ action, output, comment, ...thread }) {
        await post(at(thread, "retry"), { action, output, comment }, thread);
      },
      async terminate({ reason, ...thread }) {
        await post(at(thread, "terminate"), { reason }, thread);
      },
      cancel: async ({ runId, ...thread }) =>
        (await post<{ cancelled: boolean }>(at(thread, "runs", runId, "cancel"), {}, thread)).cancelled,
      async delete({ user, signal, ...thread }) {
        await endpoint.request(endpoint.route(at(thread), { user }), { method: "DELETE", signal });
      },
    },
    inbox: {
      list: ({ signal, workflow, reason, requester, sort, cursor, limit } = {}) =>
        get(["-", "inbox"], signal, { workflow, reason, requester, sort, cursor, limit }),
      watch: ({ signal } = {}) => news(endpoint, () => endpoint.route(["-", "inbox", "watch"]), { signal }),
      get: ({ id, workflow, threadId, requester, signal }) =>
        get(["-", "inbox", id], signal, { workflow, threadId, requester }),
      answer: (interruptId, answer) => post(["-", "inbox", interruptId], wireAnswer(answer)),
      async delegate(interruptId, to) {
        await post(["-", "inbox", interruptId, "delegate"], { to });
      },
    },
    schedules: { list: ({ signal } = {}) => get(["-", "schedules"], signal) },
    queues: { list: ({ signal } = {}) => get(["-", "queues"], signal) },
    erase: ({ user, signal }) => post(["-", "erase"], { user }, { signal }),
    claims: {
      get: ({ effect, key, signal }) => post(["-", "claims", "get"], { effect, key }, { signal }),
      async free({ effect, key, reason, signal }) {
        await post(["-", "claims", "free"], { effect, key, reason }, { signal });
      },
    },
  };
}
