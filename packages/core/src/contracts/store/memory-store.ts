import { cloneJson, WaystateError } from "../../base/index.js";
import { Alarm, type Sleeper } from "./alarm.js";
import { type Claim, type ClaimKey, claimName } from "./claim.js";
import type { Appearance } from "./listing.js";
import { memoryReads, type MemoryTables, type MemoryThread } from "./memory-tables.js";
import type { AttachmentRecord, Commit, Fence, Store, StoreHost } from "./store.js";
import { type ThreadKey, threadName } from "./thread-key.js";

/**
 * A store that forgets everything when the process ends, for tests and experiments. It outlives its
 * engine, so closing one engine and opening another on it is a restart.
 */
export function memoryStore(): Store {
  const tables: MemoryTables = {
    threads: new Map(),
    interrupts: new Map(),
    audit: new Map(),
    claims: new Map(),
    markers: new Map(),
  };
  const { threads, interrupts, audit, claims, markers } = tables;
  const wakeTimes = new Map<MemoryThread, number>();
  const notifications = new Map<number, { key: ThreadKey; json: string }>();
  let cursors = 0;
  let alarms: { wake: Alarm; notify: Alarm } | undefined;

  function appendAudit(key: ThreadKey, at: number, entries: string[]): void {
    if (entries.length === 0) return;
    const trail = audit.get(threadName(key)) ?? { key, rows: [] };
    for (const json of entries) trail.rows.push({ cursor: ++cursors, at, json });
    audit.set(threadName(key), trail);
  }

  /** Returns the claim, if `owner` held it. */
  function free({ owner, ...key }: ClaimKey & { owner: string }): Claim | undefined {
    const held = claims.get(claimName(key));
    if (held?.owner !== owner) return undefined;
    claims.delete(claimName(key));
    return held;
  }

  /** Returns the thread, if it exists yet. */
  function pass({
    key,
    incarnation,
    revision,
    at,
    audit: entries,
    freeClaims = [],
  }: Fence): MemoryThread | undefined {
    const thread = threads.get(threadName(key));
    if (
      revision !== (thread?.commits.at(-1)?.revision ?? 0) + 1 ||
      (thread && thread.incarnation !== incarnation)
    ) {
      throw new WaystateError("THREAD_LOST", "Another writer has changed this thread.");
    }
    appendAudit(key, at, entries);
    for (const claim of freeClaims) free({ ...claim, tenant: key.tenant });
    return thread;
  }

  function create({ key, incarnation, status, at }: Commit): MemoryThread {
    const row = { cursor: ++cursors, key, status, createdAt: at, updatedAt: at };
    const thread: MemoryThread = {
      ...row,
      incarnation,
      states: new Map(),
      commits: [],
      messages: [],
      attachments: new Map(),
      receipts: new Set(),
      interrupts: new Set(),
    };
    threads.set(threadName(key), thread);
    return thread;
  }

  function startAlarms(host: StoreHost): { wake: Alarm; notify: Alarm } {
    function alarm<Item>(
      items: Iterable<Item>,
      sleeperOf: (item: Item) => Sleeper & { workflow: string },
    ): Alarm {
      return new Alarm(host.clock, (after, tenant) => {
        let first: Sleeper | undefined;
        for (const item of items) {
          const sleeper = sleeperOf(item);
          const isNext = (!after || compare(after, sleeper) < 0) && (!first || compare(sleeper, first) < 0);
          if (
            isNext &&
            sleeper.tenant === (tenant ?? sleeper.tenant) &&
            host.workflows.includes(sleeper.workflow)
          )
            first = sleeper;
        }
        return first;
      });
    }
    return {
      wake: alarm(wakeTimes, ([{ key, cursor: order }, wakeAt]) => ({
        workflow: key.workflow,
        tenant: key.tenant,
        wakeAt,
        order,
        wake: () => host.wake(key),
      })),
      notify: alarm(
        notifications,
        ([
          order,
          {
            key: { workflow, tenant },
            json,
          },
        ]) => ({
          workflow,
          tenant,
          wakeAt: 0,
          width: 20,
          order,
          wake: () => host.notify(json, tenant).then(() => void notifications.delete(order)),
        }),
      ),
    };
  }

  /** Threads share the text of an attachment, so it is in memory once. */
  function attach(thread: MemoryThread, { hash, data }: AttachmentRecord): void {
    const { tenant, user } = thread.key;
    const has = ({ key, attachments }: MemoryThread): boolean =>
      attachments.has(hash) && key.tenant === tenant && key.user === user;
    const text = [...threads.values()].find(has)?.attachments.get(hash) ?? data;
    if (text !== undefined) thread.attachments.set(hash, text);
  }

  return {
    contract: 2,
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
      thread.commits.push({ revision, at, checkpoint, log });
      show(thread, commit);
      const { dropRevisions: gap, attachments = [] } = commit;
      if (gap)
        thread.commits = thread.commits.filter(
          (each) => each.revision <= gap.after || each.revision >= gap.before,
        );
      for (const attachment of attachments) attach(thread, attachment);
      for (const message of thread.messages.slice(commit.dropMessagesFrom ?? Infinity))
        if (message) message.dropped ??= revision;
      for (const { position, json } of commit.messages)
        thread.messages[position] = { revision, ...thread.messages[position], json };
      for (const receipt of commit.receipts) thread.receipts.add(receipt);
      for (const id of commit.closeInterrupts) if (thread.interrupts.delete(id)) interrupts.delete(id);
      for (const record of commit.openInterrupts) {
        thread.interrupts.add(record.id);
        interrupts.set(record.id, { ...record, key, cursor: interrupts.get(record.id)?.cursor ?? ++cursors });
      }
      for (const json of commit.notifications) notifications.set(++cursors, { key, json });
      if (commit.notifications.length > 0) alarms?.notify.set(0);
      if (wakeAt === undefined) return void wakeTimes.delete(thread);
      wakeTimes.set(thread, wakeAt);
      alarms?.wake.set(wakeAt);
    },

    async delete(fence) {
      const thread = pass(fence);
      if (!thread) return;
      threads.delete(threadName(thread.key));
      wakeTimes.delete(thread);
      for (const id of thread.interrupts) interrupts.delete(id);
    },

    async relist({ key, incarnation, revision }, { deadlines = [], ...appearance }) {
      const thread = threads.get(threadName(key));
      if (thread?.incarnation !== incarnation || thread.commits.at(-1)?.revision !== revision) return;
      show(thread, appearance);
      for (const { id, deadline } of deadlines) {
        const open = interrupts.get(id);
        if (open && thread.interrupts.has(id)) open.deadline = deadline;
      }
    },

    async scrub(key, reduce) {
      const name = threadName(key);
      if (threads.has(name)) return false;
      const trail = audit.get(name);
      if (trail) trail.rows = trail.rows.map((row) => ({ ...row, json: reduce(row.json) }));
      for (const [order, left] of notifications)
        if (threadName(left.key) === name) notifications.delete(order);
      return true;
    },

    async purge() {},

    async claim(claim) {
      const held = claims.get(claimName(claim)) ?? cloneJson(claim);
      claims.set(claimName(claim), held);
      return cloneJson(held);
    },

    async freeClaim(claim, entry) {
      const freed = free(claim);
      if (freed) appendAudit(freed.thread, entry.at, [entry.audit]);
      return freed !== undefined;
    },

    setMarker: async (name, value) => void markers.set(name, value),
  };
}

function show(thread: MemoryThread, { states, listing }: Appearance): void {
  if (states)
    thread.states = new Map(states.map((state) => [state, thread.states.get(state) ?? thread.updatedAt]));
  if (listing) thread.listing = listing;
}

function compare(a: Sleeper, b: Sleeper): number {
  return a.wakeAt - b.wakeAt || a.order - b.order;
}
