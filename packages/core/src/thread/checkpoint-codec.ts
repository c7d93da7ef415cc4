import { applyPatch, type Json, type PatchOperation } from "../base/index.js";
import type { Commit, StoredThread } from "../contracts/index.js";
import type { Checkpoint } from "./checkpoint.js";
import { type Checkpoint1, fromFormat1 } from "./format-1.js";
import { FORMAT, readStored, toStored } from "./stored-json.js";
import { readPatch, storePatch } from "./stored-patch.js";

/** A thread comes to rest with patches of up to the size of their base, or this. Whatever moves it next must read them. */
const RESTING_PATCH_BYTES = 2048;
/** During a run a base counts as at least this large. */
const MIN_BASE_BYTES = 16_384;
/** Patches may then grow to this many times their base: only a recovery or a look at the thread reads them. */
const RUNNING_SLACK = 8;
/** A lap of a thread that polls begins with a base, which may be this many times the patches that it follows. */
const LAP_SHARE = 8;

/** Reads one thread's checkpoint from its base and patches, and decides which of the two the next is stored as. */
export class CheckpointCodec {
  /** The size of the current base, if a patch may follow it, and of the patches that do. */
  #base: number | undefined;
  #patched = 0;
  /** How many those patches are. */
  #patches = 0;

  /** Whether a lap of so many commits has stored enough to be worth the base that the next one begins with. */
  affordsLap(commitsInLap: number): boolean {
    const hasSecondBase = this.#patches + 1 < commitsInLap;
    return hasSecondBase || this.#patched * LAP_SHARE >= (this.#base ?? 0);
  }

  read({ base, patches, at }: StoredThread): { checkpoint: Checkpoint; isCurrent: boolean } {
    const { format, record } = readStored<Json>(base);
    let stored = record;
    for (const json of patches) stored = applyPatch(stored, readPatch(json, format));
    const isCurrent = format === FORMAT;
    // A patch cannot follow a base of another format.
    this.#base = isCurrent ? base.length : undefined;
    this.#patches = patches.length;
    this.#patched = patches.reduce((bytes, patch) => bytes + patch.length, 0);
    return {
      checkpoint: format === 1 ? fromFormat1(stored as Checkpoint1, at) : (stored as Checkpoint),
      isCurrent,
    };
  }

  encode(next: Checkpoint, patch: PatchOperation[] | undefined): Commit["checkpoint"] {
    if (patch && this.#base !== undefined) {
      const json = storePatch(patch);
      this.#patched += json.length;
      this.#patches++;
      const room =
        next.life.status === "running"
          ? RUNNING_SLACK * Math.max(this.#base, MIN_BASE_BYTES)
          : Math.max(this.#base, RESTING_PATCH_BYTES);
      if (this.#patched <= room) return { kind: "patch", json };
    }
    const json = toStored(next);
    this.#base = json.length;
    this.#patched = this.#patches = 0;
    return { kind: "base", json };
  }
}
