import { randomUUID } from "node:crypto";
import type { ThreadFacts } from "../access/index.js";
import { diff, type Json, WaystateError } from "../base/index.js";
import type { Footprint } from "../capacity/index.js";
import type {
  Appearance,
  Commit,
  Fence,
  Listing,
  ReadAhead,
  StoredThread,
  ThreadKey,
} from "../contracts/index.js";
import { changeOfAppearance, statesOf } from "./appearance.js";
import { answersOf, type AuditEntry, storeEntry } from "./audit.js";
import { CheckpointCodec } from "./checkpoint-codec.js";
import { type Checkpoint, runsEffect, sizeOf, wakeTime } from "./checkpoint.js";
import { CommitWriter } from "./commit-writer.js";
import { stillTold } from "./ending.js";
import { votesFrom } from "./format-1-votes.js";
import { Journal } from "./journal.js";
import { linksOf, newChildren } from "./link.js";
import { inboxesOf, notificationsOf } from "./notifications.js";
import type { OpenPause } from "./pauses.js";
import { recordedYeses } from "./recorded-yeses.js";
import { toStored } from "./stored-json.js";
import { extend, isRoutine } from "./stretch.js";
import type { ThreadServices } from "./thread-services.js";
import { Transcript } from "./transcript.js";

/** What goes with a checkpoint into its commit. */
interface Extras {
  flush: boolean;
  pauses: OpenPause[];
  firedTimer?: boolean;
  listing?: Listing;
}

/** One thread's stored side: its last committed checkpoint, and the way to commit the next. */
export class Thread {
  readonly key: ThreadKey;
  /** Tells it from an earlier thread with the same key. */
  readonly incarnation: string;
  readonly transcript: Transcript;
  readonly journal = new Journal();
  readonly writer: CommitWriter;
  /** Absent until the first commit. */
  checkpoint: Checkpoint | undefined;
  revision: number;
  /** The account of the memory that it takes. A run adds to it. */
  readonly footprint: Footprint | undefined;
  /** The size of the messages that this object has committed, which its transcript keeps. */
  writtenBytes = 0;
  /** When that revision was committed. */
  readonly at: number;
  /** The other engine that was running it when it was read. */
  readonly runner: string | undefined;
  /** Has the next commit written even if nothing has changed, since a commit is what makes this engine the runner. */
  mustCommit = true;
  /** What the store has told with the thread. Whatever this object has committed since is not in it. */
  ahead: ReadAhead = {};
  #hasCommitted = false;
  /** How the store is known to show it. */
  #appearance: Appearance = {};
  readonly #services: ThreadServices;
  readonly #codec = new CheckpointCodec();
  /** Receipts of this run, committed or not. */
  readonly #claimed = new Set<string>();
  #unsavedReceipts: string[] = [];

  /** At an earlier `revision`, it is only good for reading. */
  static async load(services: ThreadServices, key: ThreadKey, revision?: number): Promise<Thread> {
    const ahead: ReadAhead = {};
    const thread = new Thread(services, key, await services.store.read(key, revision, ahead), revision);
    thread.ahead = ahead;
    const { checkpoint } = thread;
    if (!checkpoint?.recordedYeses) return thread;

    const { store } = services;
    const answers = await answersOf(store, thread, revision === undefined ? Infinity : thread.at);
    Object.assign(checkpoint, votesFrom(answers, checkpoint, key));
    if (answers.some(({ approved }) => approved === false)) checkpoint.objections = "unknown";
    if (checkpoint.life.status !== "finished")
      checkpoint.recordedYeses = await recordedYeses(
        store,
        key,
        thread.revision,
        Object.keys(checkpoint.questions),
        answers,
      );
    return thread;
  }

  private constructor(
    services: ThreadServices,
    key: ThreadKey,
    stored: StoredThread | undefined,
    past: number | undefined,
  ) {
    this.key = key;
    this.#services = services;
    this.writer = new CommitWriter(services);
    this.incarnation = stored?.incarnation ?? services.newId();
    this.revision = stored?.revision ?? 0;
    this.at = stored?.at ?? 0;
    this.runner = stored?.runner;
    const footprint = (this.footprint = services.footprint);
    if (stored) {
      footprint?.hold("state", stored.base.length);
      const { checkpoint, isCurrent } = this.#codec.read(stored);
      footprint?.hold("state", sizeOf(checkpoint));
      this.checkpoint = checkpoint;
      if (isCurrent) this.#appearance = { states: statesOf(checkpoint.tree.root) };
    }
    const cached = stored && services.transcripts.get(this);
    const length = this.checkpoint?.messages ?? 0;
    this.transcript = new Transcript(services.store, key, length, { revision: past, cached, footprint });
  }

  /** The checkpoint of a thread that must exist. */
  get stored(): Checkpoint {
    if (this.checkpoint) return this.checkpoint;
    throw new WaystateError(
      "NOT_FOUND",
      `There is no thread ${JSON.stringify(this.key.threadId)}, or no such revision of it.`,
    );
  }

  get facts(): ThreadFacts {
    const { tenant, user, workflow, threadId } = this.key;
    const { checkpoint } = this;
    return {
      tenant,
      user,
      workflow,
      threadId,
      status: checkpoint?.life.status,
      isCase: checkpoint?.case === true,
    };
  }

  /** Whether another engine has committed since this was read. A reader makes no commit, so no fence would tell it. */
  async isOutdated(): Promise<boolean> {
    return (await this.#services.store.history(this.key, { after: this.revision, limit: 1 })).length > 0;
  }

  /** Those of `receipts` that name an input which this thread has already taken. */
  async received(receipts: string[]): Promise<Set<string>> {
    const claimed = receipts.filter((receipt) => this.#claimed.has(receipt));
    return new Set([
      ...claimed,
      ...(this.ahead.received?.(receipts) ??
        (this.revision > 0 ? await this.#services.store.received(this.key, receipts) : [])),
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
  async commit(next: Checkpoint, { flush, pauses, firedTimer = false, listing }: Extras): Promise<void> {
    const before = this.checkpoint;
    next.stretch = before?.stretch;
    next.told = stillTold(before, next);
    const patch = before && diff(before as Json, next as Json);
    const { messages, dropMessagesFrom, attachments } = this.transcript.takeUnsaved(this.revision + 1);
    for (const { json } of messages) this.writtenBytes += json.length;
    const receipts = this.#unsavedReceipts.splice(0);
    if (
      patch?.length === 0 &&
      messages.length + receipts.length === 0 &&
      this.journal.empty &&
      !flush &&
      !this.mustCommit
    )
      return;

    this.mustCommit = false;
    const children = newChildren(before, next);
    if (children.length > 0) this.journal.marks.push("effect");
    const { log, audit: entries } = this.journal.take(next.runId, next.life.status);
    if (children.length > 0) log.children = children;
    const first = !this.#hasCommitted;
    if (first) log.writer = randomUUID().slice(0, 8);
    // Field by field: spreading the parts costs more than making the patch.
    const { key, incarnation, revision, at, audit, freeClaims } = this.#fence(entries, next);
    const links = linksOf(key, before, next);
    const linking = links.length > 0 ? { id: `${incarnation} ${revision}`, links } : undefined;
    const { openInterrupts, closeInterrupts, inboxes, notifications } = notificationsOf(
      this,
      next,
      { pauses, log, linking },
      this.#services.hooks,
    );
    const stretch = next.stretch ?? (firedTimer ? { lap: revision } : undefined);
    const step =
      stretch &&
      before &&
      isRoutine(before, next, log, {
        audit,
        messages,
        receipts,
        openInterrupts,
        closeInterrupts,
        dropMessagesFrom,
        freeClaims,
      })
        ? extend(stretch, revision, log, firedTimer && this.#codec.affordsLap(revision - stretch.lap))
        : undefined;
    next.stretch = step?.stretch;
    if (next.stretch !== before?.stretch)
      patch?.push(...diff({ stretch: before?.stretch } as Json, { stretch: next.stretch } as Json));
    log.skipped = step?.skipped;
    const states = statesOf(next.tree.root);
    const shown = changeOfAppearance(
      before?.version === next.version ? this.#appearance : {},
      states,
      listing,
    );
    const commit: Commit = {
      key,
      incarnation,
      revision,
      at,
      audit,
      freeClaims,
      messages,
      dropMessagesFrom,
      attachments,
      dropRevisions: step?.dropRevisions,
      flush,
      openInterrupts,
      closeInterrupts,
      inboxes,
      notifications,
      states: shown.states,
      listing: shown.listing,
      status: next.life.status,
      wakeAt: wakeTime(next),
      checkpoint: this.#codec.encode(next, step?.skipped ? undefined : patch),
      log: toStored(log),
      receipts,
    };
    await this.writer.write(commit, {
      isFirst: first,
      hasEffect: runsEffect(next) || (!first && runsEffect(before)),
    });
    this.#hasCommitted = true;
    this.#appearance = { states, listing };
    this.revision++;
    this.checkpoint = next;
    this.transcript.attachments.committed();
    if (linking) this.#services.onLinks(linking);
    const page = next.life.status !== "running" && this.transcript.stored();
    if (page) this.#services.transcripts.set(this, page);
  }

  delete(entry: AuditEntry): Promise<void> {
    this.#services.transcripts.delete(this.key);
    const inboxes = inboxesOf(Object.values(this.stored.questions), this.key);
    return this.#services.store.delete({ ...this.#fence([entry], this.stored), inboxes });
  }

  #fence(audit: AuditEntry[], checkpoint: Checkpoint): Fence {
    return {
      key: this.key,
      incarnation: this.incarnation,
      revision: this.revision + 1,
      at: this.#services.clock.now(),
      audit: audit.map((entry) => storeEntry(entry, checkpoint.case === true)),
      freeClaims: this.journal.freedClaims.length > 0 ? this.journal.freedClaims.splice(0) : undefined,
    };
  }
}
