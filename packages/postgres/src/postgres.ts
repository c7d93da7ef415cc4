import { randomUUID } from "node:crypto";
import { type Replicas, type Store, type StoreHost, WaystateError } from "@waystate/core";
import { checkOptions, invalidOption, within } from "@waystate/core/extend";
import type pg from "pg";
import { relist } from "./appearance.js";
import { Announcer } from "./changes/announcer.js";
import { Follower } from "./changes/follower.js";
import { Batches } from "./commit/batches.js";
import { committer } from "./commit/commit.js";
import { commitStatement } from "./commit/statement.js";
import { notOpen } from "./connections/connections.js";
import { cannotOpen, Database, isTransient, settingsOf } from "./database.js";
import { deleteThread } from "./delete-thread.js";
import { effectClaims } from "./effect-claims.js";
import { keysOf, purge, scrub } from "./erasure.js";
import { inbox } from "./inbox.js";
import { startBoss } from "./jobs/start-boss.js";
import { startJobs } from "./jobs/start-jobs.js";
import { listings } from "./listings.js";
import { loader } from "./load.js";
import { markers } from "./markers.js";
import { OPTIONS, type PostgresOptions } from "./options.js";
import { Outages } from "./outages.js";
import { Places } from "./places/places.js";
import { reads } from "./reads.js";
import { listen } from "./relay/listener.js";
import { Relay } from "./relay/relay.js";
import { installedVersion } from "./schema/migrate.js";
import { Routines } from "./schema/routines.js";
import { tablesAt } from "./schema/tables.js";

/** What each step of `close()` may take. With the 300 ms that sockets get to end, it is under 3 s in all. */
const CLOSE_MS = { jobs: 1000, handOver: 1200, boss: 200 };

type Connection = Omit<Store, "contract" | "open" | "replicas"> & { replicas?: Required<Replicas> };

/**
 * The store for any number of replicas. It takes a URL, or the application's own pool, which it never closes.
 * It creates its schemas when it first opens.
 */
export function postgres(connection: string | pg.Pool, options: PostgresOptions = {}): Store {
  checkOptions("postgres()", options, OPTIONS, invalidOption);
  let current: Connection | undefined;
  function connected(): Connection {
    if (current) return current;
    throw notOpen();
  }

  const replicas: Replicas = {
    async *call(...call) {
      yield* connected().replicas?.call(...call) ?? [];
    },
    runners: async (tenant) => (await connected().replicas?.runners(tenant)) ?? [],
    release: (key) => current?.replicas?.release(key),
    place: (request, signal) => current?.replicas?.place(request, signal) ?? Promise.reject(notOpen()),
    retire: () => current?.replicas?.retire(),
  };

  return {
    contract: 2,
    readonly: options.readonly,
    ...(!options.readonly && { replicas }),
    async open(host) {
      const db = new Database(connection, options);
      try {
        current = await (options.readonly ? connectReader(db) : connectReplica(db, options, host));
      } catch (error) {
        await db.close();
        throw cannotOpen(error);
      }
    },
    async close() {
      await current?.close();
      current = undefined;
    },
    commit: async (commit) => connected().commit(commit),
    isTransient: (error) => !WaystateError.is(error) && isTransient(error),
    delete: async (fence) => connected().delete(fence),
    relist: async (thread, appearance) => connected().relist(thread, appearance),
    read: async (key, revision, ahead) => connected().read(key, revision, ahead),
    messages: async (key, range) => connected().messages(key, range),
    attachment: async (key, hash) => connected().attachment(key, hash),
    received: async (key, receipts) => connected().received(key, receipts),
    interrupt: async (id) => connected().interrupt(id),
    inbox: async (query) => connected().inbox(query),
    threads: async (query) => connected().threads(query),
    counts: async (query) => connected().counts(query),
    expired: async (query) => connected().expired(query),
    history: async (key, page) => connected().history(key, page),
    audit: async (key, page) => connected().audit(key, page),
    claim: async (claim) => connected().claim(claim),
    readClaim: async (key) => connected().readClaim(key),
    freeClaim: async (claim, entry) => connected().freeClaim(claim, entry),
    keysOf: async (query) => connected().keysOf(query),
    scrub: async (key, reduce) => connected().scrub(key, reduce),
    purge: async () => connected().purge(),
    marker: async (name) => connected().marker(name),
    setMarker: async (name, value) => connected().setMarker(name, value),
  };
}

async function connectReplica(
  db: Database,
  { listen: url }: PostgresOptions,
  host: StoreHost,
): Promise<Connection> {
  // A wrong URL is refused before anything starts.
  if (typeof url === "string") settingsOf(url);
  const outages = new Outages(host.logger);
  const replica = { id: randomUUID(), host, db, outages, boss: await startBoss(db, outages.note) };
  const follower = new Follower(replica);
  const routines = new Routines(db);
  const threadReads = reads(db, replica.id, (query) => routines.keep(query));
  const load = loader(db, routines, replica.id);
  let batches: Batches;
  try {
    batches = new Batches(db, await commitStatement(db, replica.boss, routines));
    await db.unhurried(() => routines.install());
    await follower.start();
  } catch (error) {
    await replica.boss.stop();
    throw error;
  }
  const announcer = new Announcer(replica);
  const jobs = startJobs(replica);
  const writeCommit = committer(replica, jobs, batches);
  const relay = new Relay(replica);
  const places = new Places(replica, url !== false);
  const stopListening =
    url === false
      ? undefined
      : listen(replica, url, {
          signal: (queue) => (queue ? places.hurry(queue) : relay.hurry()),
          changes: () => follower.hurry(),
        });
  return {
    ...threadReads,
    read: (key, revision, ahead) =>
      revision === undefined ? load(key, ahead) : threadReads.read(key, revision),
    ...listings(db, tablesAt(db)),
    ...inbox(db, tablesAt(db)),
    relist: (thread, appearance) => relist(db, thread, appearance),
    keysOf: (query) => keysOf(db, query),
    scrub: (key, reduce) => scrub(db, key, reduce),
    purge: () => purge(db),
    delete: (fence) => announcer.after(fence, deleteThread(replica, fence)),
    ...effectClaims(db),
    ...markers(db),
    commit: (commit) => announcer.after(commit, writeCommit(commit)),
    replicas: {
      call: (...call) => relay.call(...call),
      runners: (tenant) => relay.runners(tenant),
      release: (key) => jobs.claims.release(key),
      place: (request, signal) => places.place(request, signal),
      retire: () => jobs.retire(),
    },
    async close() {
      await within(CLOSE_MS.jobs, jobs.drain());
      await within(
        CLOSE_MS.handOver,
        Promise.all([
          jobs.stop(),
          places.close(),
          relay.close(),
          announcer.close(),
          follower.close(),
          stopListening?.(),
        ]),
      );
      await within(CLOSE_MS.boss, replica.boss.stop({ graceful: false }));
      // This fails whatever still waits, which lets each of the steps above end.
      await db.close();
    },
  };
}

async function connectReader(db: Database): Promise<Connection> {
  const version = await installedVersion(db);
  const refuse = (): Promise<never> =>
    Promise.reject(new WaystateError("STORE_FAILED", "The store was opened with readonly: true."));
  return {
    // A reader can install no function.
    ...reads(
      db,
      undefined,
      ({ text }) =>
        (values) =>
          db.rows(text, values),
    ),
    ...listings(db, tablesAt(db, version)),
    ...inbox(db, tablesAt(db, version)),
    keysOf: (query) => keysOf(db, query),
    ...effectClaims(db),
    ...markers(db),
    // The first schema has no tables for these.
    ...(version === 1 && { readClaim: async () => undefined, marker: async () => undefined }),
    commit: refuse,
    delete: refuse,
    relist: refuse,
    scrub: refuse,
    purge: refuse,
    claim: refuse,
    freeClaim: refuse,
    setMarker: refuse,
    close: () => db.close(),
  };
}
