import type { StateValue } from "xstate";
import type { Checkpoint } from "../engine/checkpoint.js";
import { toJson } from "../json/json-copier.js";
import { cloneJson } from "../json/json.js";
import { realign } from "../statechart/realign.js";
import { misfit } from "../statechart/restore.js";
import type { ActorRecord, TreeRecord } from "../statechart/tree-record.js";
import type { Workflow } from "./workflow.js";

/** A stored machine, as `migrate` sees it. Keep any fields that are not listed here. */
export interface StoredMachine {
  value: StateValue;
  context: Record<string, unknown>;
  /** The running children, by id. `src` is the name in `setup({ actors })`. */
  children?: Record<string, Partial<StoredMachine> & { src: string }>;
}

/** Returns the fields that change, or changes `stored` in place. */
export type Migrate = (stored: StoredMachine, from: number | string) => Partial<StoredMachine> | void;

export function versionOf({ options }: Workflow): number | string {
  return options.version ?? 1;
}

/** Positive if `version` is newer than the workflow's own, and negative if it is older. */
export function compareVersion(version: number | string, workflow: Workflow): number {
  const own = versionOf(workflow);
  return version === own ? 0 : String(version).localeCompare(String(own), "en", { numeric: true });
}

/** A checkpoint's tree, brought up to today's version. Nothing is written until the thread's next commit. */
export function migrated(workflow: Workflow, { tree, version }: Checkpoint): TreeRecord {
  const current = versionOf(workflow);
  const order = compareVersion(version, workflow);
  if (order > 0)
    throw misfit(`it was stored by version ${version} of "${workflow.name}", and this is version ${current}`);
  if (order === 0) return tree;

  const stored = cloneJson(tree.root) as unknown as StoredMachine;
  let root: ActorRecord;
  try {
    root = toJson(
      { ...stored, ...workflow.options.migrate?.(stored, version) },
      "the migrated thread",
    ) as ActorRecord;
  } catch (cause) {
    throw misfit(`migrating it from version ${version} failed`, cause);
  }
  return realign(workflow.machine, { root, timers: cloneJson(tree.timers) });
}
