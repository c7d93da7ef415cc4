import { WaystateError } from "../errors/waystate-error.js";
import { applyPatch, diff, type PatchOperation } from "../json/diff.js";
import type { Json } from "../json/json.js";
import type { Commit, Fence, StoredThread, ThreadKey } from "../store/store.js";
import { type Checkpoint, wakeTime } from "./checkpoint.js";
import { type AuditEntry, Journal } from "./journal.js";
import type { Services } from "./services.js";
import { fromStored, toStored } from "./stored-json.js";
import { Transcript } from "./transcript.js";

/** Patches may grow to the size of their base, or to this, before a new base is written. */
const MIN_PATCH_BYTES = 16_384;
/** During a run they may grow to this many times that: only a recovery or a look at the thread reads them. */
const RUNNING_SLACK = 8;

export type CommitExtras = Pick<Commit, "flush" | "openInterrupts" | "closeInterrupts" | "notifications">;

/** One thread's stored side: its last committed checkpoint, and the way to commit the next. */
export class Thread {
  readonly key: ThreadKey;
  readonly transcript: Transcript;
  readonly journal = new Journal();
  /** Absent until the first commit. */
  checkpoint: Checkpoint | undefined;
  revision: number;
  /** When that revision was committed. */
  readonly at: number;
  /** The other engine that was running it when it was read. */
  readonly runner: string | undefined;
  /** Has the next commit written even if nothing has changed. Among replicas, that is what takes the thread. */
  mustCommit: boolean;
  readonly #services: Services;
  readonly #incarnation: string;
  /** How many bytes of patches may follow the current base, and how many do. */
  #room = 0;
  #patched = 0;
  /** Receipts of this run, committed or not. */
  readonly #claimed = new Set<string>();
  #unsavedReceipts: string[] = [];

  /** At an earlier `revision`, it is only good for reading. */
  static async load(services: Services, key: ThreadKey, revision?: number): Promise<Thread> {
    return new Thread(services, key, await services.store.read(key, revision), revision);
  }

  private constructor(
    services: Services,
    key: ThreadKey,
    stored: StoredThread | undefined,
    past: number | undefined,
  ) {
    this.key = key;
    this.#services = services;
    this.#incarnation = stored?.incarnation ?? services.newId();
    this.revision = stored?.revision ?? 0;
    this.at = stored?.at ?? 0;
    this.runner = stored?.runner;
    this.mustCommit = services.store.replicas !== undefined;
    if (stored) {
      this.checkpoint = readCheckpoint(stored);
      this.#room = roomAfter(stored.base);
      this.#patched = stored.patches.reduce((bytes, patch) => bytes + patch.length, 0);
    }
    this.transcript = new Transcript(services.store, key, this.checkpoint?.messages ?? 0, past);
  }

  /** The checkpoint of a thread that must exist. */
  get stored(): Checkpoint {
    if (this.checkpoint) return this.checkpoint;
    throw new WaystateError(
      "NOT_FOUND",
      `There is no thread ${JSON.stringify(this.key.threadId)}, or no such revision of it.`,
    );
  }

  /** Those of `receipts` that name an input which this thread has already taken. */
  async received(receipts: string[]): Promise<Set<string>> {
    const claimed = receipts.filter((receipt) => this.#claimed.has(receipt));
    return new Set([
      ...claimed,
      ...(this.revision > 0 ? await this.#services.store.received(this.key, receipts) : []),
    ]);
  }

  /** Makes `received` true for inputs that are queued, and not yet delivered. */
  claim(receipts: string[]): void {
    for (const receipt of receipts) this.#claimed.add(receipt);
  }

  /** Adds receipts to the next commit. */
  receive(receipts: string[]): void {
    this.claim(receipts);
    this.#unsavedReceipts = this.#unsavedReceipts.concat(receipts);
  }

  /** Writes nothing when nothing has changed. After it has thrown, this object is of no further use. */
  async commit(next: Checkpoint, extras: CommitExtras): Promise<void> {
    const patch = this.checkpoint && diff(this.checkpoint as Json, next as Json);
    const { messages, dropMessagesFrom } = this.transcript.takeUnsaved();
    const receipts = this.#unsavedReceipts.splice(0);
    if (
      patch?.length === 0 &&
      messages.length + receipts.length === 0 &&
      this.journal.empty &&
      !extras.flush &&
      !this.mustCommit
    )
      return;

    this.mustCommit = false;
    const { log, audit: entries } = this.journal.take(next.runId, next.status);
    // Field by field: spreading the parts costs more than making the patch.
    const { key, incarnation, revision, at, audit } = this.#fence(entries);
    const { flush, openInterrupts, closeInterrupts, notifications } = extras;
    await this.#write({
      key,
      incarnation,
      revision,
      at,
      audit,
      messages,
      dropMessagesFrom,
      flush,
      openInterrupts,
      closeInterrupts,
      notifications,
      status: next.status,
      wakeAt: wakeTime(next),
      checkpoint: this.#encode(next, patch),
      log: toStored(log),
      receipts,
    });
    this.revision++;
    this.checkpoint = next;
  }

  delete(entry: AuditEntry): Promise<void> {
    return this.#services.store.delete(this.#fence([entry]));
  }

  #fence(audit: AuditEntry[]): Fence {
    return {
      key: this.key,
      incarnation: this.#incarnation,
      revision: this.revision + 1,
      at: this.#services.clock.now(),
      audit: audit.map(toStored),
    };
  }

  /**
   * A failed commit may have been written all the same. Giving up on one that holds an effect's outcome
   * would make that outcome unknown, so it looks, and tries once more.
   */
  async #write(commit: Commit): Promise<void> {
    const { store, logger } = this.#services;
    try {
      await store.commit(commit);
    } catch (err) {
      if (WaystateError.is(err, "THREAD_LOST") || store.replicas) throw err;
      logger.warn({ workflow: this.key.workflow, threadId: this.key.threadId, err }, "A commit failed");
      const stored = await store.read(this.key);
      const isOurs =
        stored?.incarnation === commit.incarnation &&
        (stored.patches.at(-1) ?? stored.base) === commit.checkpoint.json;
      if (!isOurs || stored.revision !== commit.revision) await store.commit(commit);
    }
  }

  #encode(next: Checkpoint, patch: PatchOperation[] | undefined): Commit["checkpoint"] {
    if (patch) {
      const json = toStored({ patch });
      this.#patched += json.length;
      const slack = next.status === "running" ? RUNNING_SLACK : 1;
      if (this.#patched <= this.#room * slack) return { kind: "patch", json };
    }
    const json = toStored(next);
    this.#room = roomAfter(json);
    this.#patched = 0;
    return { kind: "base", json };
  }
}

function roomAfter(base: string): number {
  return Math.max(base.length, MIN_PATCH_BYTES);
}

function readCheckpoint({ base, patches }: StoredThread): Checkpoint {
  let checkpoint = fromStored<Json>(base);
  for (const json of patches)
    checkpoint = applyPatch(checkpoint, fromStored<{ patch: PatchOperation[] }>(json).patch);
  return checkpoint as Checkpoint;
}
