import { mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Store, Workflow } from "@waystate/core";
import { singleUser } from "@waystate/server";
import { sqlite } from "@waystate/sqlite";
import { type ExploreOptions, replay } from "@waystate/testing";
import { SAVED_THREAD, savedFileOf } from "./saved-file.js";

/**
 * Takes `steps` again in a file of their own, which replaces the workflow's last one. Returns its path,
 * or nothing if the thread fails before it is stored.
 */
export async function saveThread(
  workflow: Workflow,
  options: ExploreOptions,
  steps: string[],
): Promise<string | undefined> {
  const file = savedFileOf(workflow.name);
  mkdirSync(dirname(file), { recursive: true });
  // The file gets its name only once the replay has ended its thread.
  const folder = mkdtempSync(join(dirname(file), "saving-"));
  const draft = join(folder, "draft");
  // It belongs to the one user of `waystate dev`, who then finds it in their list.
  const identity = { user: singleUser().user, roles: workflow.options.access?.roles };
  const real = sqlite(draft);
  let isStored = false;
  const store: Store = { ...real, commit: (commit) => ((isStored = true), real.commit(commit)) };
  try {
    await replay({ ...options, steps, identity, threadId: SAVED_THREAD, store }).catch((error: Error) => {
      if (error.name !== "ExploreFailure") throw error;
    });
    if (!isStored) return undefined;
    for (const part of ["-wal", "-shm"]) rmSync(file + part, { force: true });
    renameSync(draft, file);
  } finally {
    rmSync(folder, { recursive: true });
  }
  return file;
}
