import {
  checkId,
  checkOptions,
  detached,
  type ErrorCode,
  type Identity,
  invalidOption,
  ownerOf,
  WaystateError,
  within,
} from "../base/index.js";
import type { StoreHost, ThreadKey } from "../contracts/index.js";
import { cancel, Catalogue, type CloseOptions, Dispatcher, type Services } from "../dispatch/index.js";
import {
  allowedActions,
  answerFromInbox,
  applyDeploy,
  countThreads,
  delegate,
  deleteThread,
  fork,
  freeClaim,
  getClaim,
  getThread,
  getWorkflow,
  inboxStatus,
  listInbox,
  listThreads,
  listWorkflows,
  notify,
  readAudit,
  readHistory,
  type Release,
  resultOf,
  retry,
  sendEvent,
  startRetention,
  startThread,
  terminate,
  type Termination,
  verify,
  watchInbox,
  watchThread,
} from "../operations/index.js";
import {
  admit,
  ClientStream,
  EventQueue,
  parseRequest,
  relayEvents,
  type RunRequest,
  streamsOf,
} from "../protocol/index.js";
import { type Callee, Forwarder, serveCall } from "../replicas/index.js";
import { checkXState } from "../statechart/index.js";
import { isNewerVersion, versionOf, type Workflow } from "../workflow/index.js";
import { checkCloseOptions, ENGINE_OPTIONS, type EngineOptions } from "./engine-options.js";
import type { Engine, Inbox, RunOptions, SendOptions, StartOptions, ThreadRef } from "./engine.js";
import { servicesOf } from "./services.js";

/** These are about the request and not the thread, so they come before any stream. */
const REFUSALS: ErrorCode[] = [
  "FORBIDDEN",
  "INVALID_REQUEST",
  "THREAD_BUSY",
  "ENGINE_CLOSED",
  "INTERNAL",
  "OVERLOADED",
  "STORE_FAILED",
  "TOO_MANY_REQUESTS",
];

const HEALTH_MS = 3000;
/** With these, `close` takes at most 5 s longer than its runs and effects are given. */
const [CHORES_MS, STORE_CLOSE_MS] = [1000, 4000];

/** Opens the store, and from then on wakes threads whose timers are due or whose runs died. */
export function createEngine<Served extends Workflow>(
  options: EngineOptions<Served>,
): Promise<Engine<Served>>;
export async function createEngine(options: EngineOptions): Promise<Engine> {
  checkOptions("createEngine()", options, ENGINE_OPTIONS, invalidOption);
  checkXState();
  const catalogue = new Catalogue(options.workflows, { hasAuthorize: options.authorize !== undefined });
  const services = servicesOf(options);
  const { store, clock, logger, newId, scheduler } = services;
  const dispatcher = new Dispatcher(services, catalogue, streamsOf);
  const forwarder = new Forwarder(dispatcher.replicas);
  let closing: Promise<void> | undefined;

  function keyOf({ workflow, threadId, identity, user }: ThreadRef): ThreadKey {
    const { name } = catalogue.find(workflow);
    checkId(threadId, "threadId");
    return { ...ownerOf(identity, user), workflow: name, threadId };
  }

  /** The store's errors and the workflow's have been classed where they arose, so any other is unforeseen. */
  function explain(cause: unknown): WaystateError {
    const error = WaystateError.from(
      cause,
      "INTERNAL",
      "Something unforeseen went wrong. See the server's log.",
    );
    scheduler.metrics.refused(error);
    if (error.cause !== undefined && error.code !== "INVALID_REQUEST")
      logger.error({ code: error.code, err: error }, "A request failed");
    return error;
  }

  function explained<Options, Result>(
    call: (options: Options) => Promise<Result>,
  ): (options: Options) => Promise<Result> {
    return async (given) => {
      try {
        return await call(given);
      } catch (cause) {
        const { signal } = Object(given) as { signal?: AbortSignal };
        throw signal?.aborted && cause === signal.reason ? cause : explain(cause);
      }
    };
  }

  /** For an operation that reads threads without the dispatcher. What it loads is on its caller's account. */
  function reading<Options extends { identity: Identity }, Result>(
    read: (services: Services, options: Options) => Promise<Result>,
  ): (options: Options) => Promise<Result> {
    return explained(async (given) => {
      const footprint = scheduler.memory.footprint(ownerOf(given.identity));
      try {
        return await read({ ...services, footprint }, given);
      } finally {
        footprint.end();
      }
    });
  }

  function follow({ workflow, input, identity, cancelOnDisconnect }: RunOptions, events: EventQueue): void {
    const served = catalogue.find(workflow);
    const request = parseRequest(input, services, newId);
    const key = keyOf({ workflow, identity, threadId: request.threadId });
    const newStream = (): ClientStream => new ClientStream(request, events);
    events.limit(services, key);
    // Elsewhere the request can only join a run, which needs no other props. They may hold tokens.
    const { event, rewindTo } = request.forwardedProps ?? {};
    forwarder
      .follow(
        { ...request, forwardedProps: { event, rewindTo } },
        identity,
        () => admit(dispatcher, served, key, { request, identity, stream: newStream(), cancelOnDisconnect }),
        (relayed, leave) => relayEvents(relayed, events, leave),
      )
      .catch((cause: unknown) => {
        const error = explain(cause);
        if (REFUSALS.includes(error.code)) events.fail(error);
        else newStream().abort(error);
      });
  }

  /** The operations that may need a thread's live run, as they work on this engine. */
  const commands = {
    start: async (given: StartOptions & ThreadRef) =>
      startThread(dispatcher, catalogue.find(given.workflow), keyOf(given), given),
    send: async (given: SendOptions) =>
      sendEvent(dispatcher, catalogue.find(given.workflow), keyOf(given), given),
    cancel: async (given: ThreadRef & { runId: string }) => cancel(dispatcher, keyOf(given), given),
    retry: async (given: ThreadRef & Release) => retry(dispatcher, keyOf(given), given),
    terminate: async (given: ThreadRef & Termination) => terminate(dispatcher, keyOf(given), given),
    answer: async (given: Parameters<Inbox["answer"]>[0]) =>
      answerFromInbox(dispatcher, catalogue.names, given),
    delegate: async (given: Parameters<Inbox["delegate"]>[0]) => delegate(dispatcher, catalogue.names, given),
  };
  const callee: Callee = {
    commands,
    explain,
    isLive: (key) => dispatcher.runs.get(key) !== undefined,
    async join({ key, identity, request: given }, signal) {
      const [request, events] = [given as RunRequest, new EventQueue()];
      signal.addEventListener("abort", () => void events.return());
      events.limit(services, key);
      const caller = { request, identity, stream: new ClientStream(request, events) };
      await admit(dispatcher, catalogue.find(key.workflow), key, caller, { joinOnly: true });
      return events;
    },
  };

  const logged =
    (message: string, fields: object = {}) =>
    (err: unknown): never => {
      if (!closing) logger.error({ ...fields, err }, message);
      throw err;
    };
  // A store may call back from a timer that it set during some request, and this function may be in one too.
  const host: StoreHost = {
    clock,
    workflows: catalogue.names,
    wake: (key) => detached(() => dispatcher.wake(key).catch(logged("A thread could not be woken", key))),
    notify: (json, tenant) =>
      detached(() =>
        scheduler.hook(tenant, () => notify(json, store, options)).catch(logged("A hook failed")),
      ),
    changed: (change) => services.changes.announce(change),
    logger,
    versions: {
      of: (name) => String(versionOf(catalogue.find(name))),
      isNewer: (name, version) => isNewerVersion(version, catalogue.find(name)),
    },
    serve: (json, signal) => serveCall(callee, json, signal),
  };
  await detached(() => store.open(host));
  const looks = await detached(() =>
    Promise.all(catalogue.all.map((workflow) => applyDeploy(dispatcher, workflow))),
  );
  const applying = Promise.all(looks.flatMap(({ done }) => done ?? []));
  const { retentionMs = Infinity } = options;
  const stopRetention =
    retentionMs < Infinity
      ? detached(() => startRetention(dispatcher, catalogue.names, retentionMs))
      : undefined;

  async function close(given: CloseOptions): Promise<void> {
    const chores = Promise.all([stopRetention?.(), applying]);
    await dispatcher.close(given);
    services.changes.close();
    await within(CHORES_MS, chores);
    if (!(await within(STORE_CLOSE_MS, store.close()))) logger.warn({}, "The store did not close in time");
  }

  return {
    workflows: catalogue.all,
    logger,
    workflow: (name) => catalogue.find(name),
    admit: explained(({ identity }) => scheduler.request(identity)),
    run(given) {
      const events = new EventQueue();
      try {
        follow(given, events);
      } catch (error) {
        scheduler.metrics.refused(error);
        events.fail(error);
      }
      return events;
    },
    start: explained(async ({ threadId: given, ...start }) => {
      const threadId = given ?? newId();
      const { duplicate } = await forwarder.command("start", commands.start, {
        ...start,
        threadId,
        user: undefined,
      });
      return { threadId, duplicate: duplicate && threadId === given };
    }),
    send: explained(async (given) => {
      // The key makes a second attempt a repeat, which to this caller is no duplicate.
      const withKey = (sending: SendOptions): SendOptions => ({ ...sending, key: sending.key ?? newId() });
      const { duplicate } = await forwarder.command("send", commands.send, given, withKey);
      return { duplicate: duplicate && given.key !== undefined };
    }),
    cancel: explained((given) => forwarder.command("cancel", commands.cancel, given)),
    directory: {
      list: explained(({ identity }) => listWorkflows(services, catalogue.all, identity)),
      get: explained(async ({ workflow, identity }) =>
        getWorkflow(services, catalogue.find(workflow), identity),
      ),
    },
    threads: {
      list: reading((scoped, given) => listThreads(scoped, catalogue.find(given.workflow), given)),
      count: explained((given) => countThreads(services, catalogue.find(given.workflow), given)),
      result: explained((given) => resultOf(dispatcher, catalogue.find(given.workflow), keyOf(given), given)),
      watch: explained(({ identity, signal, ...given }) =>
        watchThread(dispatcher, keyOf({ ...given, identity }), { identity, signal }),
      ),
      get: reading((scoped, given) => getThread(scoped, catalogue.find(given.workflow), keyOf(given), given)),
      history: reading((scoped, given) => readHistory(scoped, keyOf(given), given)),
      audit: reading((scoped, given) => readAudit(scoped, keyOf(given), given)),
      allowed: reading((scoped, given) => allowedActions(dispatcher, scoped, keyOf(given), given.identity)),
      delete: explained((given) => deleteThread(dispatcher, keyOf(given), given.identity)),
      fork: reading((scoped, given) =>
        fork(dispatcher, scoped, catalogue.find(given.workflow), keyOf(given), given),
      ),
      retry: explained((given) => forwarder.command("retry", commands.retry, given)),
      terminate: explained((given) => forwarder.command("terminate", commands.terminate, given)),
    },
    inbox: {
      list: reading((scoped, given) => listInbox(scoped, catalogue, given)),
      get: reading((scoped, given) =>
        inboxStatus(scoped, { ...given, workflow: catalogue.find(given.workflow).name }),
      ),
      watch: explained((given) => watchInbox(services, given)),
      answer: explained((given) => forwarder.command("answer", commands.answer, given)),
      delegate: explained((given) => forwarder.command("delegate", commands.delegate, given)),
    },
    claims: {
      get: explained((given) => getClaim(services, given)),
      free: explained((given) => freeClaim(dispatcher, given)),
    },
    verify: () => verify(services, catalogue.all),
    checkHealth: explained<void, void>(async () => {
      if (closing) throw new WaystateError("ENGINE_CLOSED", "The server is stopping.");
      if (store.isFailing()) throw new WaystateError("STORE_FAILED", "The store cannot be written to.");
      if (!(await within(HEALTH_MS, store.interrupt("health"))))
        throw new WaystateError("STORE_FAILED", "The store does not answer.");
    }),
    idle: () => applying.then(() => dispatcher.idle()),
    async close(given = {}) {
      checkCloseOptions(given);
      await (closing ??= close(given));
    },
  };
}
