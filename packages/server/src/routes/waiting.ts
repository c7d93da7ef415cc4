import { type ThreadStatus, WaystateError } from "@waystate/core";
import { EventStream, JSON_EVENTS } from "../event-stream.js";
import { STATUS } from "../http-error.js";
import { MAX_WAIT_MS, WAIT_MS } from "../query.js";
import { type Route, route, type Visit } from "./route.js";

const RESULT = "/:workflow/threads/:threadId/result";
/** For reading the output of a thread that has just been seen at its end. */
const READ_MS = 5000;

/** The routes that stay open while nothing happens. None of them holds a ticket or a thread meanwhile. */
export const WAITING_ROUTES: Route[] = [
  route({
    method: "GET",
    path: "/-/inbox/watch",
    id: "watchInbox",
    summary: "Sends an event at once, and whenever the caller's inbox may have changed",
    gives: { 200: { events: "ListChange" } },
    handle: async (visit) => stream(await visit.engine.inbox.watch(visit.given), visit),
  }),
  route({
    method: "GET",
    path: "/-/threads/watch",
    id: "watchThreads",
    summary: "Sends an event at once, and when the caller's inbox or a thread that they may list has changed",
    gives: { 200: { events: "ListChange" } },
    handle: async (visit) => stream(await visit.engine.threads.watchAll(visit.given), visit),
  }),
  route({
    method: "GET",
    path: "/:workflow/threads/:threadId/watch",
    query: ["user"],
    id: "watchThread",
    summary: "Sends where a thread stands, at once and after each change",
    gives: { 200: { events: "ThreadChange" } },
    handle: async (visit) => stream(await visit.engine.threads.watch(visit.given), visit),
  }),
  route({
    method: "GET",
    path: RESULT,
    query: ["user", "waitMs"],
    id: "getResult",
    summary:
      "Waits a while for a thread's output. One that is held or terminated gives a 409 with its own code",
    gives: { 200: "Result", 202: "NoResult" },
    handle: result,
  }),
];

type Waiter = Pick<Visit, "request" | "settings" | "standAside">;

function stream(changes: AsyncIterableIterator<object>, visit: Waiter): Promise<EventStream<object>> {
  // The spread keeps the clients that came together from coming back together.
  const lifeMs = visit.settings.maxWatchMs * (1 - Math.random() / 5);
  const stop = stopAfter(lifeMs, changes, visit);
  return EventStream.open({ next: () => changes.next().catch(endIfRefused), return: stop }, JSON_EVENTS);
}

/** A stream has no way to say why. The client is told when it connects again. */
function endIfRefused(error: unknown): IteratorResult<never> {
  if (WaystateError.is(error) && error.code in STATUS) return { done: true, value: undefined };
  throw error;
}

/** Ends `changes` after a time, or when the client leaves. Returns a function that does so now. */
function stopAfter(
  ms: number,
  changes: AsyncIterator<object>,
  { request, standAside }: Waiter,
): () => Promise<IteratorResult<never>> {
  const stopSoon = (): void => void stop();
  const timer = setTimeout(stopSoon, ms);
  async function stop(): Promise<IteratorResult<never>> {
    clearTimeout(timer);
    await changes.return?.();
    return { done: true, value: undefined };
  }
  standAside();
  request.onLeave(stopSoon);
  return stop;
}

async function result(visit: Visit<typeof RESULT, "user" | "waitMs">): Promise<object> {
  const { engine, given, setStatus } = visit;
  const { waitMs = WAIT_MS, ...thread } = given;
  if (!(waitMs >= 0 && waitMs <= MAX_WAIT_MS))
    throw new WaystateError("INVALID_REQUEST", `waitMs: expected a number from 0 to ${MAX_WAIT_MS}`);

  const changes = await engine.threads.watch(thread);
  const stop = stopAfter(waitMs, changes, visit);
  let status: ThreadStatus = "running";
  const notYet = (): object => (setStatus(202), { done: false, status });
  try {
    for await (const change of changes) {
      if (!change.status)
        throw new WaystateError("NOT_FOUND", `There is no thread ${JSON.stringify(thread.threadId)}.`);
      status = change.status;
      if (status === "finished" || status === "held") break;
    }
  } finally {
    await stop();
  }
  if (status !== "finished" && status !== "held") return notYet();

  // An operator may have released it since.
  const signal = AbortSignal.timeout(READ_MS);
  try {
    return { done: true, output: await engine.threads.result({ ...thread, signal }) };
  } catch (error) {
    if (signal.aborted) return notYet();
    // What has stopped the thread is no failure of this request.
    if (!WaystateError.is(error) || error.code in STATUS || error.cause !== undefined) throw error;
    setStatus(409);
    return { error: { code: error.code, message: error.message } };
  }
}
