import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { type Identity, ownerOf, WaystateError } from "../base/index.js";
import { isOverload, type Owner } from "../capacity/index.js";
import { audiencesFor, type ThreadKey, threadName, type ThreadStatus } from "../contracts/index.js";
import type { Dispatcher, Services, Watcher } from "../dispatch/index.js";
import { Thread } from "../thread/index.js";
import type { Workflow } from "../workflow/index.js";
import { Batches } from "./batches.js";
import { listableScopes } from "./search-threads.js";

const RETRY_MS = 1000;
/** A busy tenant changes its lists all the time. */
const LIST_NEWS_EVERY_MS = 250;

/** Who watches, and until when. */
export interface Watching {
  identity: Identity;
  signal?: AbortSignal;
}

/** Where a watched thread stands. One that does not exist has revision 0, and no status. */
export interface ThreadChange {
  revision: number;
  status?: ThreadStatus;
}

export function watchThread(
  dispatcher: Dispatcher,
  key: ThreadKey,
  options: Watching,
): Promise<AsyncIterableIterator<ThreadChange>> {
  let seen: string | undefined;
  return followThread(dispatcher, key, options, ({ revision, incarnation, checkpoint }) => {
    const before = seen;
    seen = checkpoint ? `${incarnation} ${revision}` : "";
    return seen === before ? undefined : { revision, ...(checkpoint && { status: checkpoint.life.status }) };
  });
}

export async function watchInbox(
  { access, changes }: Services,
  { identity, signal }: Watching,
): Promise<AsyncIterableIterator<object>> {
  const caller = ownerOf(identity);
  return follow(changes.watch(caller, { audiences: audiencesFor(identity) }, { signal }), async () => {
    await access.of(identity).require("inbox");
    return {};
  });
}

export async function watchLists(
  services: Services,
  workflows: Workflow[],
  { identity, signal }: Watching,
): Promise<AsyncIterableIterator<object>> {
  const lists = await listableScopes(services, workflows, { identity });
  // A page then needs one connection for all its lists.
  const audiences = (await services.access.of(identity).may("inbox")) ? audiencesFor(identity) : [];
  let nextAt = 0;
  return follow(services.changes.watch(ownerOf(identity), { lists, audiences }, { signal }), async () => {
    if (nextAt > performance.now()) await sleep(nextAt - performance.now());
    nextAt = performance.now() + LIST_NEWS_EVERY_MS;
    return {};
  });
}

/** Yields what `look` finds in the thread, now and after each change. The caller's right to read is checked each time. */
export async function followThread<Item>(
  dispatcher: Dispatcher,
  key: ThreadKey,
  { identity, signal, trusted }: Watching & { trusted?: boolean },
  look: (thread: Thread) => Item | undefined | Promise<Item | undefined>,
): Promise<AsyncIterableIterator<Item>> {
  const { services, runs } = dispatcher;
  const caller = ownerOf(identity);
  return follow(services.changes.watch(caller, { thread: key }, { signal, trusted }), async () => {
    await services.scheduler.turn(caller);
    const thread =
      runs.get(key)?.run.open.thread ?? (await loadsOf(services).add(threadName(key), { key, caller }));
    await services.access.of(identity, { thread: thread.facts }).require("read");
    return look(thread);
  });
}

type Loads = Batches<{ key: ThreadKey; caller: Owner }, Thread>;

const loads = new WeakMap<Services, Loads>();

/** All who hear of one change share one read of the thread. */
function loadsOf(services: Services): Loads {
  const known: Loads =
    loads.get(services) ??
    new Batches(([{ key, caller }]) => {
      const footprint = services.scheduler.memory.footprint(caller);
      return Thread.load({ ...services, footprint }, key).finally(() => footprint.end());
    });
  loads.set(services, known);
  return known;
}

/** Rejects if the first `read` does. A later one is tried again for as long as the store is down or the server is full. */
async function follow<Item>(
  watcher: Watcher,
  read: () => Promise<Item | undefined>,
): Promise<AsyncIterableIterator<Item>> {
  const fail = (error: unknown): never => {
    watcher.end();
    throw error;
  };
  async function readAgain(error: unknown): Promise<undefined> {
    if (!isOverload(error) && !WaystateError.is(error, "STORE_FAILED")) fail(error);
    await sleep(RETRY_MS);
    watcher.notify();
    return undefined;
  }
  let item = await read().catch(fail);
  const items: AsyncIterableIterator<Item> = {
    [Symbol.asyncIterator]: () => items,
    async next() {
      // The writer takes note of its own commit first.
      while (item === undefined && (await watcher.changed()))
        item = await nextTurn().then(read).catch(readAgain);
      const value = item;
      item = undefined;
      return value === undefined || watcher.isEnded
        ? { done: true, value: undefined }
        : { done: false, value };
    },
    async return() {
      watcher.end();
      return { done: true, value: undefined };
    },
  };
  return items;
}
