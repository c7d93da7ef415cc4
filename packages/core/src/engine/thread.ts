import type { Interrupt } from "@ag-ui/core";
import { applyPatch, diff, type PatchOperation } from "../json/diff.js";
import type { Json } from "../json/json.js";
import { tooNew } from "../statechart/restore.js";
import type { Commit, StoredThread, ThreadKey } from "../store/store.js";
import { type Checkpoint, FORMAT } from "./checkpoint.js";
import type { Services } from "./services.js";
import { Transcript } from "./transcript.js";

/** Patches may grow to the size of their base, or to this, before a new base is written. */
const MIN_PATCH_BYTES = 16_384;

interface StoredPatch {
  format: number;
  patch: PatchOperation[];
}

/** What a commit needs besides its checkpoint. */
export interface CommitOptions {
  wakeAt: number | undefined;
  flush: boolean;
  /** The interrupt that an open question is, if it is one. */
  describe: (id: string) => Interrupt | undefined;
}

/** One thread's stored side: its last committed checkpoint, and the way to commit the next. */
export class Thread {
  readonly key: ThreadKey;
  readonly transcript: Transcript;
  /** Absent until the first commit. */
  checkpoint: Checkpoint | undefined;
  readonly #services: Services;
  readonly #incarnation: string;
  #revision: number;
  /** How many more bytes of patches may follow the current base. */
  #room = 0;
  /** Receipts of this run, committed or not. */
  readonly #claimed = new Set<string>();
  #unsavedReceipts: string[] = [];

  static async load(services: Services, key: ThreadKey): Promise<Thread> {
    return new Thread(services, key, await services.store.read(key));
  }

  private constructor(services: Services, key: ThreadKey, stored: StoredThread | undefined) {
    this.key = key;
    this.#services = services;
    this.#incarnation = stored?.incarnation ?? services.newId();
    this.#revision = stored?.revision ?? 0;
    if (stored) {
      this.checkpoint = readCheckpoint(stored);
      this.#room = stored.patches.reduce((room, patch) => room - patch.length, roomAfter(stored.base));
    }
    this.transcript = new Transcript(services.store, key, this.checkpoint?.messages ?? 0);
  }

  /** Those of `receipts` that name an input which this thread has already taken. */
  async received(receipts: string[]): Promise<Set<string>> {
    const stored = this.#revision > 0 ? await this.#services.store.received(this.key, receipts) : [];
    return new Set([...stored, ...receipts.filter((receipt) => this.#claimed.has(receipt))]);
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
  async commit(next: Checkpoint, { wakeAt, flush, describe }: CommitOptions): Promise<void> {
    const patch = this.checkpoint && diff(this.checkpoint as Json, next as Json);
    const messages = this.transcript.takeUnsaved();
    const receipts = this.#unsavedReceipts.splice(0);
    if (patch?.length === 0 && messages.length === 0 && receipts.length === 0 && !flush) return;

    const wasOpen = openInterrupts(this.checkpoint);
    const isOpen = openInterrupts(next);
    await this.#services.store.commit({
      key: this.key,
      incarnation: this.#incarnation,
      revision: this.#revision + 1,
      at: this.#services.clock.now(),
      status: next.status,
      wakeAt,
      checkpoint: this.#encode(next, patch),
      messages,
      receipts,
      openInterrupts: Object.keys(isOpen)
        .filter((id) => isOpen[id] !== wasOpen[id])
        .flatMap((id) => describe(id) ?? [])
        .map((interrupt) => ({ id: interrupt.id, json: JSON.stringify({ format: FORMAT, interrupt }) })),
      closeInterrupts: Object.keys(wasOpen).filter((id) => !isOpen[id]),
      flush,
    });
    this.#revision++;
    this.checkpoint = next;
  }

  #encode(next: Checkpoint, patch: PatchOperation[] | undefined): Commit["checkpoint"] {
    if (patch) {
      const json = JSON.stringify({ format: FORMAT, patch } satisfies StoredPatch);
      this.#room -= json.length;
      if (this.#room >= 0) return { kind: "patch", json };
    }
    const json = JSON.stringify(next);
    this.#room = roomAfter(json);
    return { kind: "base", json };
  }
}

function roomAfter(base: string): number {
  return Math.max(base.length, MIN_PATCH_BYTES);
}

/** Nobody can answer for a held thread until an operator has released it. */
function openInterrupts(checkpoint: Checkpoint | undefined): Checkpoint["questions"] {
  return checkpoint && checkpoint.status !== "held" ? checkpoint.questions : {};
}

function readCheckpoint({ base, patches }: StoredThread): Checkpoint {
  let checkpoint: Json = known(JSON.parse(base) as Checkpoint) as Json;
  for (const json of patches)
    checkpoint = applyPatch(checkpoint, known(JSON.parse(json) as StoredPatch).patch);
  return checkpoint as Checkpoint;
}

function known<T extends { format: number }>(record: T): T {
  if (record.format > FORMAT) throw tooNew("This thread");
  return record;
}
