import { WaystateError } from "../../base/index.js";
import { Alarm, type Sleeper } from "./alarm.js";
import { memoryReads, type MemoryTables, type MemoryThread } from "./memory-tables.js";
import type { Commit, Fence, Store, StoreHost } from "./store.js";
import { threadName } from "./thread-key.js";

/**
 * A store that forgets everything when the process ends, for tests and experiments. It outlives its
 * engine, so closing one engine and opening another on it is a restart.
 */
export function memoryStore(): Store {
  const tables: MemoryTables = { threads: new Map(), interrupts: new Map(), audit: new Map() };
  const { threads, interrupts, audit } = tables;
  const wakeTimes = new Map<MemoryThread, number>();
  const notifications = new Map<number, { workflow: string; json: string }>();
  let cursors = 0;
  let alarms: { wake: Alarm; notify: Alarm } | undefined;

  /** Returns the thread, if it exists yet. */
  function pass({ key, incarnation, revision, at, audit: entries }: Fence): MemoryThread | undefined {
    const name = threadName(key);
    const thread = threads.get(name);
    if (revision !== (thread?.commits.length ?? 0) + 1 || (thread && thread.incarnation !== incarnation)) {
      throw new WaystateError("THREAD_LOST", "Another writer has changed this thread.");
    }
    const trail = audit.get(name) ?? [];
    for (const json of entries) trail.push({ cursor: ++cursors, at, json });
    if (trail.length > 0) audit.set(name, trail);
    return thread;
  }

  function create({ key, incarnation, status, at }: Commit): MemoryThread {
    const row = { cursor: ++cursors, key, status, createdAt: at, updatedAt: at };
    const thread: MemoryThread = {
      ...row,
      incarnation,
      commits: [],
      messages: [],
      receipts: new Set(),
      interrupts: new Set(),
    };
    threads.set(threadName(key), thread);
    return thread;
  }

  function remove(thread: MemoryThread): void {
    threads.delete(threadName(thread.key));
    wakeTimes.delete(thread);
    for (const id of thread.interrupts) interrupts.delete(id);
  }

  function startAlarms(host: StoreHost): { wake: Alarm; notify: Alarm } {
    const served = (workflow: string): boolean => host.workflows.includes(workflow);
    const sleepers = (): Sleeper[] =>
      [...wakeTimes].flatMap(([{ key, cursor }, wakeAt]) =>
        served(key.workflow) ? { wakeAt, order: cursor, wake: () => host.wake(key) } : [],
      );
    const unsent = (): Sleeper[] =>
      [...notifications].flatMap(([order, { workflow, json }]) => {
        const wake = (): Promise<void> => host.notify(json).then(() => void notifications.delete(order));
        return served(workflow) ? { wakeAt: 0, order, wake } : [];
      });
    const alarm = (all: () => Sleeper[]): Alarm =>
      new Alarm(host.clock, (after) =>
        all()
          .sort(compare)
          .find((sleeper) => !after || compare(after, sleeper) < 0),
      );
    return { wake: alarm(sleepers), notify: alarm(unsent) };
  }

  return {
    ...memoryReads(tables),

    async open(host) {
      for (const thread of threads.values()) if (thread.status === "running") wakeTimes.set(thread, 0);
      alarms = startAlarms(host);
    },

    async close() {
      await Promise.all([alarms?.wake.stop(), alarms?.notify.stop()]);
    },

    async commit(commit) {
      const { key, revision, at, status, checkpoint, log, wakeAt } = commit;
      const thread = Object.assign(pass(commit) ?? create(commit), { status, updatedAt: at });
      thread.commits.push({ at, checkpoint, log });
      for (const message of thread.messages.slice(commit.dropMessagesFrom ?? Infinity))
        if (message) message.dropped ??= revision;
      for (const { position, json } of commit.messages)
        thread.messages[position] = { revision, ...thread.messages[position], json };
      for (const receipt of commit.receipts) thread.receipts.add(receipt);
      for (const id of commit.closeInterrupts) if (thread.interrupts.delete(id)) interrupts.delete(id);
      for (const record of commit.openInterrupts) {
        thread.interrupts.add(record.id);
        interrupts.set(record.id, {
          ...record,
          key,
          cursor: ++cursors,
          ...interrupts.get(record.id),
          json: record.json,
        });
      }
      for (const json of commit.notifications) notifications.set(++cursors, { workflow: key.workflow, json });
      if (commit.notifications.length > 0) alarms?.notify.set(0);
      if (wakeAt === undefined) return void wakeTimes.delete(thread);
      wakeTimes.set(thread, wakeAt);
      alarms?.wake.set(wakeAt);
    },

    async delete(fence) {
      const thread = pass(fence);
      if (thread) remove(thread);
    },

    async purge({ workflow, before, limit }) {
      const old = [...threads.values()].filter(
        ({ key, status, updatedAt }) =>
          key.workflow === workflow && status === "finished" && updatedAt < before,
      );
      old.slice(0, limit).forEach(remove);
      return Math.min(old.length, limit);
    },
  };
}

function compare(a: Sleeper, b: Sleeper): number {
  return a.wakeAt - b.wakeAt || a.order - b.order;
}
