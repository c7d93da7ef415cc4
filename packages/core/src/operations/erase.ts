import { setImmediate } from "node:timers";
import { checkId, type Identity, ownerOf, WaystateError, within } from "../base/index.js";
import type { ThreadKey } from "../contracts/index.js";
import { type Dispatcher, isMisplaced, Wait } from "../dispatch/index.js";
import { outlineOfEntry } from "../thread/index.js";
import { isAwaited } from "./child-steering.js";
import { remove } from "./delete-thread.js";

const BATCH = 100;
/** How long a run that is under way is waited for. */
const RUN_MS = 2000;
const MAX_NAMED = 10;

/** Why a thread has been kept, or whether there was one to delete. */
type Fate = { kept: string } | { deleted: boolean };
type Kept = { key: ThreadKey; why: string };

/** Deletes all of a user's threads, and cuts their audit trails down to who did what and when. A repeat is harmless. */
export async function erase(
  dispatcher: Dispatcher,
  { identity, user }: { identity: Identity; user: string },
): Promise<{ threads: number }> {
  const { store, access } = dispatcher.services;
  checkId(user, "user");
  const { tenant } = ownerOf(identity);
  await access.of(identity, { user }).require("erase");

  let threads = 0;
  async function eraseEach(keys: ThreadKey[]): Promise<Kept[]> {
    const kept = [];
    for (const key of keys) {
      const fate = await eraseThread(dispatcher, key, identity);
      if ("kept" in fate) kept.push({ key, why: fate.kept });
      else threads += Number(fate.deleted);
      await new Promise(setImmediate);
    }
    return kept;
  }
  let kept: Kept[] = [];
  for (let keys: ThreadKey[] | undefined; !keys || keys.length === BATCH;) {
    keys = await store.keysOf({ tenant, user, after: keys?.at(-1), limit: BATCH });
    kept.push(...(await eraseEach(keys)));
  }
  // A child is free to go once its parent has.
  for (let before = -1; kept.length > 0 && threads > before;) {
    before = threads;
    kept = await eraseEach(kept.map(({ key }) => key));
  }
  await store.purge();
  if (kept.length === 0) return { threads };

  const named = kept
    .slice(0, MAX_NAMED)
    .map(({ key: { workflow, threadId }, why }) => `${JSON.stringify(threadId)} of "${workflow}": ${why}`);
  throw new WaystateError(
    "CONFLICT",
    `${threads} of this user's threads were erased, and ${kept.length} kept. See to those, and erase again. ${named.join(" ")}`,
  );
}

async function eraseThread(dispatcher: Dispatcher, key: ThreadKey, identity: Identity): Promise<Fate> {
  const { services } = dispatcher;
  const running = { kept: "It is running." };
  let hasWaited = false;
  try {
    // It is a delete too, so whatever `authorize` keeps from one is kept here.
    return await dispatcher.exclusively<Fate>(
      { key, identity, action: "delete" },
      async ({ thread, live }) => {
        if (live && !hasWaited) return ((hasWaited = true), new Wait(within(RUN_MS, live.ended)));
        const { checkpoint } = thread;
        if (live || checkpoint?.life.status === "running") return running;
        if (checkpoint?.life.status === "held") return { kept: "It is held." };
        // Its parent would take its loss for a failure, and act on that.
        if (checkpoint && (await isAwaited(services, thread))) return { kept: "Its parent waits for it." };
        if (checkpoint) await remove(services, thread, identity);
        return (await services.store.scrub(key, outlineOfEntry))
          ? { deleted: checkpoint !== undefined }
          : running;
      },
    );
  } catch (error) {
    if (isMisplaced(error)) return running;
    if (WaystateError.is(error, "FORBIDDEN") || WaystateError.is(error, "FORMAT_TOO_NEW"))
      return { kept: error.message };
    throw error;
  }
}
