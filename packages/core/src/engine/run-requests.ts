import type { ErrorCode, WaystateError } from "../base/index.js";
import type { ThreadKey } from "../contracts/index.js";
import type { Catalogue, Dispatcher } from "../dispatch/index.js";
import {
  admit,
  ClientStream,
  EventQueue,
  parseRequest,
  relayEvents,
  type RunRequest,
} from "../protocol/index.js";
import type { Callee, Forwarder } from "../replicas/index.js";
import type { Engine, RunOptions, ThreadRef } from "./engine.js";

/** These are about the request and not the thread, so they come before any stream. */
const REFUSALS: ErrorCode[] = [
  "BODY_TOO_LARGE",
  "FORBIDDEN",
  "INVALID_REQUEST",
  "THREAD_BUSY",
  "ENGINE_CLOSED",
  "INTERNAL",
  "OVERLOADED",
  "STORE_FAILED",
  "TOO_MANY_REQUESTS",
];

interface Parts {
  dispatcher: Dispatcher;
  catalogue: Catalogue;
  forwarder: Forwarder;
  keyOf: (ref: ThreadRef) => ThreadKey;
  explain: (cause: unknown) => WaystateError;
}

/** Takes AG-UI requests: `run` those of this engine's clients, and `join` those that another engine passes on. */
export function runRequests({ dispatcher, catalogue, forwarder, keyOf, explain }: Parts): {
  run: Engine["run"];
  join: Callee["join"];
} {
  const { services } = dispatcher;
  const { newId, scheduler } = services;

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

  return {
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
    async join({ key, identity, request: given }, signal) {
      const [request, events] = [given as RunRequest, new EventQueue()];
      signal.addEventListener("abort", () => void events.return());
      events.limit(services, key);
      const caller = { request, identity, stream: new ClientStream(request, events) };
      await admit(dispatcher, catalogue.find(key.workflow), key, caller, { joinOnly: true });
      return events;
    },
  };
}
