import { applyPatch, type Json, type PatchOperation } from "../base/index.js";
import type { Commit, StoredThread } from "../contracts/index.js";
import type { Checkpoint } from "./checkpoint.js";
import { type Checkpoint1, fromFormat1 } from "./format-1.js";
import { FORMAT, readStored, toStored } from "./stored-json.js";
import { readPatch, storePatch } from "./stored-patch.js";

/** Patches may grow to the size of their base, or to this, before a new base is written. */
const MIN_PATCH_BYTES = 16_384;
/** During a run they may grow to this many times that: only a recovery or a look at the thread reads them. */
const RUNNING_SLACK = 8;
/** A lap of a thread that polls begins with a base, which may be this many times the patches that it follows. */
const LAP_SHARE = 8;

/** Reads one thread's checkpoint from its base and patches, and decides which of the two the next is stored as. */
export class CheckpointCodec {
  /** How many bytes of patches may follow the current base, and how many do. */
  #room = 0;
  #patched = 0;

  get affordsLap(): boolean {
    return this.#patched * LAP_SHARE >= this.#room;
  }

  read({ base, patches, at }: StoredThread): { checkpoint: Checkpoint; isCurrent: boolean } {
    const { format, record } = readStored<Json>(base);
    let stored = record;
    for (const json of patches) stored = applyPatch(stored, readPatch(json, format));
    const isCurrent = format === FORMAT;
    // A patch cannot follow a base of another format.
    this.#room = isCurrent ? roomAfter(base) : 0;
    this.#patched = patches.reduce((bytes, patch) => bytes + patch.length, 0);
    return {
      checkpoint: format === 1 ? fromFormat1(stored as Checkpoint1, at) : (stored as Checkpoint),
      isCurrent,
    };
  }

  encode(next: Checkpoint, patch: PatchOperation[] | undefined): Commit["checkpoint"] {
    if (patch) {
      const json = storePatch(patch);
      this.#patched += json.length;
      const slack = next.life.status === "running" ? RUNNING_SLACK : 1;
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
