import {
  checkId,
  checkOptions,
  detached,
  type Identity,
  invalidOption,
  ownerOf,
  WaystateError,
  within,
} from "../base/index.js";
import type { StoreHost, ThreadKey } from "../contracts/index.js";
import { cancel, Catalogue, type CloseOptions, Dispatcher } from "../dispatch/index.js";
import {
  allowedActions,
  answerFromInbox,
  applyDeploy,
  countThreads,
  delegate,
  deleteThread,
  erase,
  fork,
  freeClaim,
  getClaim,
  getThread,
  getWorkflow,
  inboxStatus,
  Links,
  listInbox,
  listQueues,
  listThreads,
  loadOfQueues,
  searchThreads,
  watchLists,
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
  Timetable,
  verify,
  watchInbox,
  watchThread,
} from "../operations/index.js";
import { RunStreams } from "../protocol/index.js";
import { type Callee, Forwarder, serveCall } from "../replicas/index.js";
import { checkXState } from "../statechart/index.js";
import { isNewerVersion, versionOf, type Workflow } from "../workflow/index.js";
import { callWrappers } from "./call-wrappers.js";
import { checkCloseOptions, directorOf, ENGINE_OPTIONS, type EngineOptions } from "./engine-options.js";
import type { Engine, Inbox, SendOptions, StartOptions, ThreadRef, Threads } from "./engine.js";
import { runRequests } from "./run-requests.js";
import { servicesOf } from "./services.js";

const HEALTH_MS = 3000;
/** With these, `close` takes at most 5 s longer than its runs and effects are given. */
const [CHORES_MS, STORE_CLOSE_MS] = [1000, 4000];

/** Opens the store, and from then on wakes threads whose timers are due or whose runs died. */
export function createEngine<Served extends Workflow>(
  options: EngineOptions<Served>,
): Promise<Engine<Served>>;
export async function createEngine(options: EngineOptions): Promise<Engine> {
  checkOptions("createEngine()", options, ENGINE_OPTIONS, invalidOption);
  const { isChecked = false } = directorOf(options) ?? {};
  if (!isChecked) checkXState();
  const catalogue = new Catalogue(options.workflows, {
    hasAuthorize: options.authorize !== undefined,
    isChecked,
  });
  const services = servicesOf(options, catalogue, (committed) => links.followSoon(committed));
  const { store, clock, logger, newId, scheduler } = services;
  const dispatcher = new Dispatcher(services, catalogue, (run) => new RunStreams(run));
  const forwarder = new Forwarder(dispatcher.replicas);
  const { explain, explained, reading } = callWrappers(services);
  const { run, join } = runRequests({ dispatcher, catalogue, forwarder, keyOf, explain });
  const links: Links = new Links(dispatcher, catalogue, (name, local, given) =>
    forwarder.command(name, local, { ...given, identity: given.key }),
  );
  let closing: Promise<void> | undefined;

  function keyOf({ workflow, threadId, identity, user }: ThreadRef): ThreadKey {
    const { name } = catalogue.find(workflow);
    checkId(threadId, "threadId");
    const owner = ownerOf(identity, user);
    return { tenant: owner.tenant, user: owner.user, workflow: name, threadId };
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
    commands: {
      ...commands,
      ...links.commands,
      queues: async ({ identity }: { identity: Identity }) => loadOfQueues(services, identity),
    },
    explain,
    isLive: (key) => dispatcher.runs.get(key) !== undefined,
    join,
  };

  async function start({ threadId: given, ...rest }: StartOptions): ReturnType<Engine["start"]> {
    const threadId = given ?? newId();
    const { duplicate } = await forwarder.command("start", commands.start, {
      ...rest,
      threadId,
      user: undefined,
    });
    return { threadId, duplicate: duplicate && threadId === given };
  }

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
        scheduler
          .hook(tenant, () => notify(json, store, options, (stored) => links.follow(stored)))
          .catch(logged("A hook failed")),
      ),
    changed: (change) => services.changes.announce(change),
    logger,
    versions: {
      of: (name) => String(versionOf(catalogue.find(name))),
      isNewer: (name, version) => isNewerVersion(version, catalogue.find(name)),
    },
    serve: (json, signal) => serveCall(callee, json, signal),
  };
  const timetable = await Timetable.of(dispatcher, catalogue, options.schedules ?? [], start);
  await detached(() => store.open(host));
  await within(
    CHORES_MS,
    detached(() => timetable.begin()),
  );
  const looks = await detached(() =>
    Promise.all((isChecked ? [] : catalogue.all).map((workflow) => applyDeploy(dispatcher, workflow))),
  );
  const applying = Promise.all(looks.flatMap(({ done }) => done ?? []));
  const { retentionMs = Infinity } = options;
  const stopRetention =
    retentionMs < Infinity
      ? detached(() => startRetention(dispatcher, catalogue.names, retentionMs))
      : undefined;

  async function close(given: CloseOptions): Promise<void> {
    const chores = Promise.all([stopRetention?.(), applying]);
    timetable.stop();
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
    run,
    start: explained(start),
    send: explained(async (given) => {
      // The key makes a second attempt a repeat, which to this caller is no duplicate.
      const withKey = (sending: SendOptions): SendOptions => ({ ...sending, key: sending.key ?? newId() });
      const { duplicate } = await forwarder.command("send", commands.send, given, withKey);
      return { duplicate: duplicate && given.key !== undefined };
    }),
    cancel: explained((given) => forwarder.command("cancel", commands.cancel, given)),
    directory: {
      list: explained(({ identity }) => listWorkflows(services, catalogue.listed, identity)),
      get: explained(async ({ workflow, identity }) =>
        getWorkflow(services, catalogue.find(workflow), identity),
      ),
    },
    threads: {
      list: reading((scoped, given: Parameters<Threads["list"]>[0]) =>
        listThreads(scoped, catalogue.find(given.workflow), given),
      ) as Threads["list"],
      search: reading((scoped, given) => searchThreads(scoped, catalogue, given)),
      watchAll: explained((given) => watchLists(services, catalogue.all, given)),
      count: explained((given) => countThreads(services, catalogue.find(given.workflow), given)),
      result: explained((given: ThreadRef & { signal?: AbortSignal }) =>
        resultOf(dispatcher, catalogue.find(given.workflow), keyOf(given), given),
      ) as Threads["result"],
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
    schedules: { list: explained(({ identity }) => timetable.list(identity)) },
    queues: {
      list: explained(({ identity }) =>
        listQueues(services, identity, () => forwarder.survey("queues", identity)),
      ),
    },
    erase: explained((given) => erase(dispatcher, given)),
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
