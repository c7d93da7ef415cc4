import { randomUUID } from "node:crypto";
import type { Event, RunAgentInput } from "@ag-ui/core";
import type { InspectionEvent, Observer } from "xstate";
import { type ErrorCode, WaystateError } from "../errors/waystate-error.js";
import { EventQueue } from "../protocol/event-queue.js";
import { Follower } from "../protocol/follower.js";
import { checkId, parseRequest } from "../protocol/parse-request.js";
import { memoryStore } from "../store/memory-store.js";
import type { Store, ThreadKey } from "../store/store.js";
import { sharedStateOf } from "../workflow/shared-state.js";
import type { Workflow } from "../workflow/workflow.js";
import type { Budget } from "./budget.js";
import { type Clock, systemClock } from "./clock.js";
import { Dispatcher } from "./dispatcher.js";
import type { Identity } from "./identity.js";
import { type Logger, stderrLogger } from "./logger.js";
import type { Services } from "./services.js";

/** The options of {@link createEngine}. */
export interface EngineOptions {
  workflows: readonly Workflow[];
  /** Default: `memoryStore()`, which forgets everything when the process ends. */
  store?: Store;
  /** An XState inspector. It sees every actor of every thread, private context included. */
  inspect?: Observer<InspectionEvent> | ((event: InspectionEvent) => void);
  /** A pino logger, or anything like one. Default: warnings and errors go to stderr. */
  logger?: Logger;
  /** A timer that is due within this time keeps a run open, unless an interrupt is waiting. Default 5000. */
  keepOpenMs?: number;
  /** How far a client may fall behind before its stream ends with `SLOW_READER`. Default 16 MiB. */
  maxBacklogBytes?: number;
  /** What one run may spend. A workflow can override it. */
  budget?: Budget;
  /** Default: the system's clock. */
  clock?: Clock;
  /** Mints the ids of messages, interrupts and effects. Default: random UUIDs. */
  newId?: () => string;
}

/** The arguments of {@link Engine.run}. */
export interface RunOptions {
  /** The workflow, or its name. */
  workflow: string | Workflow;
  /** An AG-UI request. It is normalised and validated here, so a parsed body can be passed as it is. */
  input: Pick<RunAgentInput, "threadId" | "runId" | "messages"> & Partial<RunAgentInput>;
  identity: Identity;
}

/** Names one thread. */
export interface ThreadRef {
  workflow: string | Workflow;
  threadId: string;
  identity: Identity;
}

/** Runs workflows on a store. */
export interface Engine {
  readonly workflows: readonly Workflow[];
  readonly logger: Logger;
  /** The workflow with this name. Throws `UNKNOWN_WORKFLOW`, which lists the known ones. */
  workflow(name: string): Workflow;
  /**
   * Takes an AG-UI request and streams its events. A refusal, such as invalid input or a busy thread,
   * is thrown by the first `next()`; anything later is a `RUN_ERROR`. Leaving early does not stop the run.
   */
  run(options: RunOptions): AsyncIterableIterator<Event>;
  /**
   * Stops the run with this id, and resolves with whether it was live. Model calls abort, running effects
   * finish, and the thread is parked until its next input.
   */
  cancel(options: ThreadRef & { runId: string }): Promise<boolean>;
  /** Resolves when no run is live in this process. */
  idle(): Promise<void>;
  /** Lets running effects finish, saves every live run for the next start, and closes the store. */
  close(): Promise<void>;
}

/** These are about the request and not the thread, so they come before any stream. */
const REFUSALS: ErrorCode[] = ["INVALID_REQUEST", "THREAD_BUSY", "ENGINE_CLOSED"];
const RECOVER_AFTER_MS = 1000;

/** Opens the store, and from then on wakes threads whose timers are due or whose runs died. */
export async function createEngine(options: EngineOptions): Promise<Engine> {
  const workflows = byName(options.workflows);
  const services = servicesOf(options);
  const { store, clock, logger } = services;
  const dispatcher = new Dispatcher(services, recoverLater);
  const recoveries = new Set<() => void>();
  let closing: Promise<void> | undefined;

  function find(workflow: string | Workflow): Workflow {
    const name = typeof workflow === "string" ? workflow : workflow.name;
    const found = workflows.get(name);
    if (found) return found;
    const known = [...workflows.keys()].join(", ");
    throw new WaystateError(
      "UNKNOWN_WORKFLOW",
      `There is no workflow ${JSON.stringify(name)}. The workflows are: ${known}.`,
    );
  }

  async function wake(key: ThreadKey): Promise<void> {
    try {
      await dispatcher.wake(find(key.workflow), key);
    } catch (err) {
      logger.error({ workflow: key.workflow, threadId: key.threadId, err }, "A thread could not be woken");
      throw err;
    }
  }

  /** The store still has the thread as running, so it would not wake it before the next start. */
  function recoverLater(key: ThreadKey): void {
    if (closing) return;
    const cancel = clock.at(clock.now() + RECOVER_AFTER_MS, async () => {
      recoveries.delete(cancel);
      await dispatcher.wake(find(key.workflow), key).catch(() => recoverLater(key));
    });
    recoveries.add(cancel);
  }

  function follow({ workflow: wanted, input, identity }: RunOptions): EventQueue {
    const workflow = find(wanted);
    const request = parseRequest(input);
    const key = { ...ownerOf(identity), workflow: workflow.name, threadId: request.threadId };
    const follower = new Follower(request, services.maxBacklogBytes);
    dispatcher.admit(workflow, key, { request, identity, follower }).catch((cause: unknown) => {
      const error = WaystateError.from(cause, "STORE_FAILED", "The thread could not be read. Try again.");
      if (REFUSALS.includes(error.code)) return follower.events.fail(error);
      logger.error(
        { workflow: workflow.name, threadId: key.threadId, code: error.code, err: error },
        "A request failed",
      );
      follower.abort(error);
    });
    return follower.events;
  }

  await store.open({ clock, workflows: [...workflows.keys()], wake });
  return {
    workflows: [...workflows.values()],
    logger,
    workflow: find,
    run(runOptions) {
      try {
        return follow(runOptions);
      } catch (error) {
        const refused = new EventQueue();
        refused.fail(error);
        return refused;
      }
    },
    async cancel({ workflow, threadId, identity, runId }) {
      return dispatcher.cancel({ ...ownerOf(identity), workflow: find(workflow).name, threadId }, runId);
    },
    idle: () => dispatcher.idle(),
    close() {
      for (const cancel of recoveries) cancel();
      return (closing ??= dispatcher.close().then(() => store.close()));
    },
  };
}

function byName(workflows: readonly Workflow[]): Map<string, Workflow> {
  const named = new Map<string, Workflow>();
  for (const workflow of workflows) {
    if (!("machine" in workflow && "builtIn" in workflow)) {
      throw new WaystateError(
        "INVALID_WORKFLOW",
        "createEngine takes workflows. Wrap each machine or agent in workflow().",
      );
    }
    if (named.has(workflow.name)) {
      throw new WaystateError(
        "INVALID_WORKFLOW",
        `Two workflows are called "${workflow.name}". Give one a { name }.`,
      );
    }
    // Checks the editable option now, and not at the first request.
    sharedStateOf(workflow);
    named.set(workflow.name, workflow);
  }
  return named;
}

function ownerOf(identity: Identity | undefined): Pick<ThreadKey, "tenant" | "user"> {
  const { user, tenant } = identity ?? {};
  checkId(user, "identity.user");
  if (tenant !== undefined) checkId(tenant, "identity.tenant");
  return { user, tenant: tenant ?? "" };
}

function servicesOf(options: EngineOptions): Services {
  const {
    store = memoryStore(),
    clock = systemClock,
    logger = stderrLogger,
    newId = randomUUID,
    inspect,
  } = options;
  const { budget = {}, keepOpenMs = 5000, maxBacklogBytes = 16 * 2 ** 20 } = options;
  function inspectSafely(event: InspectionEvent): void {
    try {
      if (typeof inspect === "function") inspect(event);
      else inspect?.next?.(event);
    } catch (err) {
      logger.warn({ err }, "The inspector threw");
    }
  }
  return {
    store,
    clock,
    logger,
    newId,
    inspect: inspect && inspectSafely,
    budget,
    keepOpenMs,
    maxBacklogBytes,
  };
}
