import { setTimeout as sleep } from "node:timers/promises";
import { type Event, EventType } from "@ag-ui/core";
import type { Identity } from "../engine/identity.js";
import type { Services } from "../engine/services.js";
import { WaystateError } from "../errors/waystate-error.js";
import { EventQueue } from "../protocol/event-queue.js";
import { slowReader } from "../protocol/follower.js";
import type { RunRequest } from "../protocol/parse-request.js";
import type { Replicas } from "../store/replicas.js";
import type { ThreadKey } from "../store/store.js";
import { type Call, type CallReply, type Errands, isMisplaced } from "./calls.js";
import { Elsewhere } from "./elsewhere.js";

/** Well above the time that a take-over needs. In real time, whatever the engine's clock. */
const PATIENCE_MS = 60_000;
const LONGEST_PAUSE_MS = 250;

/** Gets each request to the engine that can decide on it: this one, or the one that runs its thread. */
export class Forwarder {
  readonly #services: Services;
  readonly #replicas: Replicas;

  constructor(services: Services, replicas: Replicas) {
    this.#services = services;
    this.#replicas = replicas;
  }

  /** The `local` errands, made to work on a thread wherever it runs. */
  errands(local: Errands): Errands {
    return {
      cancel: (options) => this.#errand("cancel", local.cancel, options),
      retry: (options) => this.#errand("retry", local.retry, options),
      answer: (options) => this.#errand("answer", local.answer, options),
      send: async (options) => {
        if (options.key !== undefined) return this.#errand("send", local.send, options);
        // A runner may die between its commit and its reply. The key makes the next attempt a repeat.
        await this.#errand("send", local.send, { ...options, key: this.#services.newId() });
        return { duplicate: false };
      },
    };
  }

  /** The events of a request. `attempt` admits it to this engine, and its stream fails if that was misplaced. */
  follow(request: RunRequest, identity: Identity, attempt: () => EventQueue): EventQueue {
    const out = new EventQueue();
    // The request can only join a run there, which needs no other props. They may hold tokens.
    const { event, rewindTo } = request.forwardedProps ?? {};
    const joining = { ...request, forwardedProps: { event, rewindTo } };
    this.#persist(
      () => {
        const events = attempt();
        return this.#pipe(events, out, () => void events.return());
      },
      (key, runner) => {
        const left = new AbortController();
        const call: Call = { name: "run", key, identity: essentials(identity), request: joining };
        return this.#pipe(this.#events(runner, call, left.signal), out, () => left.abort());
      },
    ).then(
      () => out.end(),
      (error: unknown) => out.fail(error),
    );
    return out;
  }

  #errand<Options extends { identity: Identity }, Result>(
    name: keyof Errands,
    local: (options: Options) => Promise<Result>,
    given: Options,
  ): Promise<Result> {
    const options = { ...given, identity: undefined, workflow: undefined };
    return this.#persist(
      () => local(given),
      async (key, runner) => {
        const call: Call = { name, key, identity: essentials(given.identity), options };
        for await (const reply of this.#replies(runner, call))
          if ("done" in reply) return reply.result as Result;
        throw new Elsewhere(key);
      },
    );
  }

  /** Tries here, and then where that points, until one of them is the right place. */
  async #persist<T>(
    here: () => Promise<T>,
    there: (key: ThreadKey, runner: string) => Promise<T>,
  ): Promise<T> {
    const deadline = performance.now() + PATIENCE_MS;
    for (let misses = 0; ; misses++) {
      try {
        return await here().catch((error: unknown) => {
          if (error instanceof Elsewhere && error.runner !== undefined) return there(error.key, error.runner);
          throw error;
        });
      } catch (error) {
        if (!isMisplaced(error)) throw error;
      }
      if (misses > 1 && performance.now() > deadline)
        throw new WaystateError(
          "OVERLOADED",
          "No replica could take this thread in time. Try again shortly.",
        );
      await sleep(Math.random() * Math.min(misses * 20, LONGEST_PAUSE_MS));
    }
  }

  async *#replies(runner: string, call: Call, signal?: AbortSignal): AsyncIterable<CallReply> {
    for await (const json of this.#replicas.call(runner, call.key, JSON.stringify(call), signal)) {
      const reply = JSON.parse(json) as CallReply;
      if ("error" in reply) throw new WaystateError(reply.error.code, reply.error.message);
      yield reply;
    }
  }

  async *#events(runner: string, call: Call, signal: AbortSignal): AsyncIterable<Event> {
    for await (const reply of this.#replies(runner, call, signal)) {
      if (!("event" in reply)) return;
      yield reply.event;
    }
    throw new Elsewhere(call.key);
  }

  /**
   * Rejects only before the first event, when the request can still be tried again. A reader that has left
   * counts from then on too, so that its input is not dropped on the way.
   */
  async #pipe(events: AsyncIterable<Event>, out: EventQueue, leave: () => void): Promise<void> {
    const { maxBacklogBytes } = this.#services;
    let last: Event | undefined;
    const fail = ({ code, message }: WaystateError): void => {
      if (last?.type !== EventType.RUN_ERROR && last?.type !== EventType.RUN_FINISHED)
        out.push({ type: EventType.RUN_ERROR, code, message });
      out.end();
    };
    try {
      for await (const event of events) {
        if (!last) void out.closed.then(leave);
        out.push((last = event));
        if (out.backlog > maxBacklogBytes) fail(slowReader(maxBacklogBytes));
      }
    } catch (error) {
      if (!last) throw error;
      const message = "The replica that runs this thread is out of reach. Connect again to follow the run.";
      fail(new WaystateError("THREAD_LOST", message));
    }
  }
}

/** An application's identity object may hold more, and that is not for the database. */
function essentials({ user, tenant, roles, privilege }: Identity): Identity {
  return { user, tenant, roles, privilege };
}
