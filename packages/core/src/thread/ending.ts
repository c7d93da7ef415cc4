import type { Json, JsonObject } from "../base/index.js";
import type { Checkpoint } from "./checkpoint.js";
import type { CommitLog } from "./journal.js";

// A finished thread still has runs, as for a message that it only replies to. Each machine's end is told once.

export function outputOf({ tree }: Pick<Checkpoint, "tree">): Json | undefined {
  return (tree.root.snapshot as JsonObject).output;
}

function toldOf(checkpoint: Checkpoint | undefined): string | undefined {
  return checkpoint?.life.status === "finished" ? (checkpoint.tree.root.id ?? "") : checkpoint?.told;
}

/** The `told` of the checkpoint that follows `before`. */
export function stillTold(before: Checkpoint | undefined, { life, tree }: Checkpoint): string | undefined {
  const isActive = (tree.root.snapshot as JsonObject).status === "active";
  return isActive || life.status === "finished" ? undefined : toldOf(before);
}

/** Whether this commit ends the thread. A fork of one that had ended does not end again. */
export function ends(before: Checkpoint | undefined, next: Checkpoint, log: CommitLog): boolean {
  if (next.life.status !== "finished" || log.marks?.includes("fork")) return false;
  return log.rewoundTo !== undefined || toldOf(before) !== toldOf(next);
}
