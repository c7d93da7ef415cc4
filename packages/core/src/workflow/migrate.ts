import { cloneJson, toJson } from "../base/index.js";
import {
  type ActorRecord,
  misfit,
  pinOrigins,
  realign,
  type Restoring,
  type TreeRecord,
} from "../statechart/index.js";
import { compareVersion, versionOf } from "./version.js";
import type { StoredMachine, Workflow } from "./workflow.js";

/** A checkpoint's tree, brought up to today's version. Nothing is written until the thread's next commit. */
export function migrated(
  workflow: Workflow,
  { tree, version }: { tree: TreeRecord; version: number | string },
): Restoring {
  const current = versionOf(workflow);
  const order = compareVersion(version, workflow);
  if (order > 0)
    throw misfit(
      `it was stored by version ${version} of "${workflow.name}", and this is version ${current}`,
      { instead: `Deploy version ${version} again, or a later one.` },
    );
  if (order === 0) return { record: realign(workflow.machine, tree, false) };

  const stored = cloneJson(tree.root) as unknown as StoredMachine;
  pinOrigins(stored as unknown as ActorRecord);
  let root: ActorRecord;
  try {
    const changes = workflow.options.migrate?.(stored, version);
    root = toJson({ ...stored, ...changes }, "the migrated thread") as ActorRecord;
  } catch (cause) {
    throw misfit(`migrating it from version ${version} failed`, {
      instead: "Mend the workflow's migrate. The server's log has its error.",
      cause,
    });
  }
  return { record: realign(workflow.machine, { ...tree, root }, true), migrated: true };
}
