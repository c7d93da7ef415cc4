import { WaystateError } from "../errors/waystate-error.js";
import { Alarm, type Sleeper } from "./alarm.js";
import {
  type InterruptRecord,
  type Store,
  type StoredThread,
  type ThreadKey,
  threadName,
  type ThreadStatus,
} from "./store.js";

interface MemoryThread extends StoredThread {
  key: ThreadKey;
  order: number;
  status: ThreadStatus;
  wakeAt?: number;
  /** Indexed by position. */
  messages: (string | undefined)[];
  receipts: Set<string>;
}

/**
 * A store that forgets everything when the process ends, for tests and experiments. It outlives its
 * engine, so closing one engine and opening another on it is a restart.
 */
export function memoryStore(): Store {
  const threads = new Map<string, MemoryThread>();
  const sleeping = new Set<MemoryThread>();
  const interrupts = new Map<string, InterruptRecord & { key: ThreadKey }>();
  let created = 0;
  let alarm: Alarm | undefined;

  function setWakeAt(thread: MemoryThread, wakeAt: number | undefined): void {
    thread.wakeAt = wakeAt;
    if (wakeAt === undefined) sleeping.delete(thread);
    else sleeping.add(thread);
  }

  function nextSleeper(workflows: string[], after?: Sleeper): Sleeper | undefined {
    let first: Sleeper | undefined;
    for (const { key, wakeAt, order } of sleeping) {
      if (wakeAt === undefined || !workflows.includes(key.workflow)) continue;
      const sleeper = { key, wakeAt, order };
      if ((!after || precedes(after, sleeper)) && (!first || precedes(sleeper, first))) first = sleeper;
    }
    return first;
  }

  return {
    async open(host) {
      for (const thread of threads.values()) if (thread.status === "running") setWakeAt(thread, 0);
      alarm = new Alarm(host, (after) => nextSleeper(host.workflows, after));
    },

    async close() {
      await alarm?.stop();
    },

    async commit(commit) {
      const { key, incarnation, revision, status, checkpoint } = commit;
      const stored = threads.get(threadName(key));
      if (revision !== (stored?.revision ?? 0) + 1 || (stored && stored.incarnation !== incarnation)) {
        throw new WaystateError("THREAD_LOST", "Another writer has changed this thread.");
      }
      const thread: MemoryThread = stored ?? {
        key,
        order: ++created,
        incarnation,
        revision,
        status,
        base: "",
        patches: [],
        messages: [],
        receipts: new Set(),
      };
      threads.set(threadName(key), Object.assign(thread, { revision, status }));
      if (checkpoint.kind === "base") Object.assign(thread, { base: checkpoint.json, patches: [] });
      else thread.patches.push(checkpoint.json);
      for (const { position, json } of commit.messages) thread.messages[position] = json;
      for (const receipt of commit.receipts) thread.receipts.add(receipt);
      for (const id of commit.closeInterrupts) interrupts.delete(id);
      for (const record of commit.openInterrupts) interrupts.set(record.id, { ...record, key });
      setWakeAt(thread, commit.wakeAt);
      if (commit.wakeAt !== undefined) alarm?.set(commit.wakeAt);
    },

    async read(key) {
      const thread = threads.get(threadName(key));
      if (!thread) return undefined;
      const { incarnation, revision, base, patches } = thread;
      return { incarnation, revision, base, patches: [...patches] };
    },

    async messages(key, { from = 0, last = Infinity } = {}) {
      const stored = threads.get(threadName(key))?.messages ?? [];
      const found = [];
      for (let position = stored.length - 1; position >= from && found.length < last; position--) {
        const json = stored[position];
        if (json !== undefined) found.push({ position, json });
      }
      return found.reverse();
    },

    async received(key, receipts) {
      const known = threads.get(threadName(key))?.receipts;
      return receipts.filter((receipt) => known?.has(receipt));
    },

    async interrupt(id) {
      return interrupts.get(id);
    },
  };
}

function precedes(a: Sleeper, b: Sleeper): boolean {
  return a.wakeAt < b.wakeAt || (a.wakeAt === b.wakeAt && a.order < b.order);
}
