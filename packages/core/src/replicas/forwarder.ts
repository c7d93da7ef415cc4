import { setTimeout as sleep } from "node:timers/promises";
import type { Event } from "@ag-ui/core";
import { type Identity, ownerOf, WaystateError } from "../base/index.js";
import type { Replicas, ThreadKey } from "../contracts/index.js";
import { Elsewhere, isMisplaced } from "../dispatch/index.js";
import type { Call, CallReply } from "./calls.js";

/** Well above the time that a take-over needs. In real time, whatever the engine's clock. */
const GIVE_UP_AFTER_MS = 60_000;
const LONGEST_PAUSE_MS = 250;
const SURVEY_MS = 3000;

/** Gets each request to the engine that can decide on it: this one, or the one that runs its thread. */
export class Forwarder {
  readonly #replicas: Replicas;

  constructor(replicas: Replicas) {
    this.#replicas = replicas;
  }

  /**
   * Runs the command `name` wherever its thread is. A runner may die between its commit and its reply, so the command
   * may be made twice. `forRepeat` changes the options, before they first leave this engine, to make that harmless.
   */
  command<Options extends { identity: Identity }, Result>(
    name: string,
    local: (options: Options) => Promise<Result>,
    given: Options,
    forRepeat: (options: Options) => Options = (options) => options,
  ): Promise<Result> {
    let forwarded: Options | undefined;
    return this.#persist(
      () => local(forwarded ?? given),
      async (key, runner) => {
        forwarded ??= forRepeat(given);
        const options = { ...forwarded, identity: undefined, workflow: undefined };
        for await (const reply of this.#replies(runner, {
          name,
          key,
          identity: essentials(given.identity),
          options,
        }))
          if ("done" in reply) return reply.result as Result;
        throw new Elsewhere(key);
      },
    );
  }

  /** Has each other engine that runs threads of the caller's tenant answer `name`. One that does not in 3 s is left out. */
  async survey<Result>(name: string, identity: Identity): Promise<Result[]> {
    const runners = (await this.#replicas.runners?.(ownerOf(identity).tenant)) ?? [];
    const signal = AbortSignal.timeout(SURVEY_MS);
    const answers = runners.map(async ({ runner, key }) => {
      const call: Call = { name, key, identity: essentials(identity), options: {}, isSurvey: true };
      for await (const reply of this.#replies(runner, call, signal))
        if ("done" in reply) return [reply.result as Result];
      return [];
    });
    return (await Promise.all(answers)).flat(1) as Result[];
  }

  /** Admits a request `here`, or else has `relay` pass on its events from the engine that runs its thread. */
  follow(
    request: object,
    identity: Identity,
    here: () => Promise<void>,
    relay: (events: AsyncIterable<Event>, leave: () => void) => Promise<void>,
  ): Promise<void> {
    return this.#persist(here, (key, runner) => {
      const left = new AbortController();
      const call: Call = { name: "run", key, identity: essentials(identity), request };
      return relay(this.#events(runner, call, left.signal), () => left.abort());
    });
  }

  /** Tries here, and then where that points, until one of them is the right place. */
  async #persist<T>(
    here: () => Promise<T>,
    there: (key: ThreadKey, runner: string) => Promise<T>,
  ): Promise<T> {
    const deadline = performance.now() + GIVE_UP_AFTER_MS;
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
}

/** An application's identity object may hold more, and that is not for the database. */
function essentials({ user, tenant, roles, privilege }: Identity): Identity {
  return { user, tenant, roles, privilege };
}
