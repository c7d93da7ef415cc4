import { type ErrorCode, WaystateError } from "../errors/waystate-error.js";
import { EventQueue } from "../protocol/event-queue.js";
import { Follower } from "../protocol/follower.js";
import { checkId, parseRequest } from "../protocol/parse-request.js";
import { type Errands, isMisplaced } from "../replicas/calls.js";
import { Forwarder } from "../replicas/forwarder.js";
import { serveCall } from "../replicas/serve-call.js";
import type { ThreadKey } from "../store/store.js";
import { deleteThread } from "../threads/delete-thread.js";
import { fork } from "../threads/fork.js";
import { readAudit, readHistory } from "../threads/history.js";
import { answerFromInbox, listInbox } from "../threads/inbox.js";
import { getThread, listThreads } from "../threads/read-threads.js";
import { retry } from "../threads/retry.js";
import { sendEvent } from "../threads/send-event.js";
import { verify } from "../threads/verify.js";
import { Catalogue } from "../workflow/catalogue.js";
import { compareVersion, versionOf } from "../workflow/migrate.js";
import { admit } from "./admit.js";
import { Dispatcher } from "./dispatcher.js";
import type { EngineOptions } from "./engine-options.js";
import type { Engine, RunOptions, ThreadRef } from "./engine.js";
import { ownerOf } from "./identity.js";
import { notify } from "./notify.js";
import { startRetention } from "./retention.js";
import { servicesOf } from "./services.js";

/** These are about the request and not the thread, so they come before any stream. */
const REFUSALS: ErrorCode[] = [
  "INVALID_REQUEST",
  "THREAD_BUSY",
  "ENGINE_CLOSED",
  "OVERLOADED",
  "STORE_FAILED",
  "TOO_MANY_REQUESTS",
];

/** Opens the store, and from then on wakes threads whose timers are due or whose runs died. */
export async function createEngine(options: EngineOptions): Promise<Engine> {
  const catalogue = new Catalogue(options.workflows);
  const services = servicesOf(options);
  const { store, clock, logger } = services;
  const dispatcher = new Dispatcher(services, (name) => catalogue.find(name));
  const forwarder = store.replicas && new Forwarder(services, store.replicas);
  let closing: Promise<void> | undefined;

  function keyOf({ workflow, threadId, identity, user }: ThreadRef): ThreadKey {
    const { name } = catalogue.find(workflow);
    checkId(threadId, "threadId");
    return { ...ownerOf(identity, user), workflow: name, threadId };
  }

  /** Whatever is not Waystate's own error can only have come from the store. */
  function storeFailure(cause: unknown): WaystateError {
    const error = WaystateError.from(cause, "STORE_FAILED", "The store could not be reached. Try again.");
    if (error.cause !== undefined && error.code !== "INVALID_REQUEST")
      logger.error({ code: error.code, err: error }, "A request failed");
    return error;
  }

  function guarded<Options, Result>(
    call: (options: Options) => Promise<Result>,
  ): (options: Options) => Promise<Result> {
    return async (given) => {
      try {
        return await call(given);
      } catch (cause) {
        throw storeFailure(cause);
      }
    };
  }

  function follow({ workflow, input, identity, cancelOnDisconnect }: RunOptions): EventQueue {
    const served = catalogue.find(workflow);
    const request = parseRequest(input, services, services.newId);
    const key = keyOf({ workflow, identity, threadId: request.threadId });
    function attempt(): EventQueue {
      const follower = new Follower(request, services.maxBacklogBytes);
      admit(dispatcher, served, key, { request, identity, follower, cancelOnDisconnect }).catch(
        (cause: unknown) => {
          if (forwarder && isMisplaced(cause)) return follower.events.fail(cause);
          const error = storeFailure(cause);
          if (REFUSALS.includes(error.code)) follower.events.fail(error);
          else follower.abort(error);
        },
      );
      return follower.events;
    }
    return forwarder ? forwarder.follow(request, identity, attempt) : attempt();
  }

  const local: Errands = {
    send: async (given) => sendEvent(dispatcher, catalogue.find(given.workflow), keyOf(given), given),
    cancel: async (given) => dispatcher.cancel(keyOf(given), given.runId),
    retry: async (given) => retry(dispatcher, keyOf(given), given),
    answer: async (given) => answerFromInbox(dispatcher, catalogue.names, given),
  };
  const errands = forwarder?.errands(local) ?? local;

  const logged =
    (message: string, fields: object = {}) =>
    (err: unknown): never => {
      if (!closing) logger.error({ ...fields, err }, message);
      throw err;
    };
  await store.open({
    clock,
    workflows: catalogue.names,
    wake: (key) => dispatcher.wake(key).catch(logged("A thread could not be woken", key)),
    notify: (json) => notify(json, services).catch(logged("A hook failed")),
    logger,
    versions: {
      of: (name) => String(versionOf(catalogue.find(name))),
      isNewer: (name, version) => compareVersion(version, catalogue.find(name)) > 0,
    },
    serve: (json, signal) =>
      serveCall({ dispatcher, catalogue, errands: local, explain: storeFailure }, json, signal),
  });
  const stopRetention =
    options.retentionMs === undefined
      ? undefined
      : startRetention(services, catalogue.names, options.retentionMs);

  return {
    workflows: catalogue.all,
    logger,
    workflow: (name) => catalogue.find(name),
    run(given) {
      try {
        return follow(given);
      } catch (error) {
        const refused = new EventQueue();
        refused.fail(error);
        return refused;
      }
    },
    send: guarded(errands.send),
    cancel: guarded(errands.cancel),
    threads: {
      list: guarded((given) => listThreads(store, catalogue.find(given.workflow), given)),
      get: guarded((given) => getThread(services, catalogue.find(given.workflow), keyOf(given), given)),
      history: guarded((given) => readHistory(store, keyOf(given), given)),
      audit: guarded((given) => readAudit(store, keyOf(given), given)),
      delete: guarded((given) => deleteThread(dispatcher, keyOf(given), given.identity)),
      fork: guarded((given) => fork(dispatcher, catalogue.find(given.workflow), keyOf(given), given)),
      retry: guarded(errands.retry),
    },
    inbox: {
      list: guarded((given) => listInbox(store, catalogue.names, given)),
      answer: guarded(errands.answer),
    },
    verify: () => verify(services, catalogue.all),
    checkHealth: guarded<void, void>(async () => {
      if (closing) throw new WaystateError("ENGINE_CLOSED", "The server is stopping.");
      await store.interrupt("health");
    }),
    idle: () => dispatcher.idle(),
    close: (given = {}) =>
      (closing ??= Promise.all([dispatcher.close(given), stopRetention?.()]).then(() => store.close())),
  };
}
