import { cloneJson, type Identity, inTime, is, WaystateError } from "../base/index.js";
import type { RunInfo } from "../contracts/index.js";
import type { OpenThread } from "../thread/index.js";

/** Looks up the roles that a thread's owner has today. Nothing, as for a user who is gone, means no roles. */
export type ResolveIdentity = (
  stored: Identity,
) => Pick<Identity, "roles"> | null | undefined | PromiseLike<Pick<Identity, "roles"> | null | undefined>;

/** Gives the work that is about to start today's roles. If they cannot be had, none starts, and the run is tried again. */
export async function resolveOwner(
  { owner, machine }: OpenThread,
  run: RunInfo,
  resolve: ResolveIdentity,
): Promise<void> {
  try {
    const roles = (await inTime(resolve(cloneJson(owner)), "resolveIdentity"))?.roles ?? [];
    if (!is.strings.accepts(roles))
      throw new TypeError("resolveIdentity must return { roles }, with a list of strings.");
    run.identity = { ...owner, roles: [...roles] };
  } catch (cause) {
    const error = new WaystateError(
      "STEP_FAILED",
      "The roles of the thread's owner could not be looked up.",
      { cause },
    );
    machine.fail({ error, rejection: true });
  }
}
