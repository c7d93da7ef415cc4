import { checkSize, type Identity, ownerOf, WaystateError } from "../base/index.js";
import type { Claim } from "../contracts/index.js";
import type { Dispatcher, Services } from "../dispatch/index.js";
import { type AuditEntry, mayBeCase, storeEntry } from "../thread/index.js";
import { isoTime } from "./paging.js";

/** Names a claim of the caller's tenant. */
export interface ClaimRef {
  /** The name of the task or the tool. */
  effect: string;
  /** The business key. */
  key: string;
}

/** A claim, with the thread that took it, which may have been deleted since. */
export interface ClaimDetail extends ClaimRef {
  workflow: string;
  threadId: string;
  /** The thread's owner. */
  user: string;
  /** When it was taken. */
  at: string;
}

/** Which claim is freed, and why. */
export interface ClaimRelease extends ClaimRef {
  /** For the audit trail of the claim's thread. */
  reason: string;
}

export async function getClaim(
  services: Services,
  given: ClaimRef & { identity: Identity },
): Promise<ClaimDetail> {
  const { effect, key, thread, at } = await heldClaim(services, given, "read-claim");
  const { workflow, threadId, user } = thread;
  return { effect, key, workflow, threadId, user, at: isoTime(at) };
}

/** It needs no machine and makes no commit, so it works whatever has become of the claim's thread. */
export async function freeClaim(
  dispatcher: Dispatcher,
  given: ClaimRelease & { identity: Identity },
): Promise<void> {
  const { identity, effect, key, reason } = given;
  const { store, clock } = dispatcher.services;
  if (typeof reason !== "string" || !reason.trim())
    throw new WaystateError("INVALID_REQUEST", "reason: expected a text that says why");
  checkSize(reason, dispatcher.services);
  const claim = await heldClaim(dispatcher.services, given, "free-claim");

  await dispatcher.exclusively<void>(
    { key: claim.thread, identity, action: "free-claim" },
    async ({ thread }) => {
      const record = thread.checkpoint?.ledger.find(({ id }) => id === claim.owner);
      if (record?.status === "running" || (record && thread.checkpoint?.life.status === "running"))
        throw new WaystateError(
          "CONFLICT",
          "The effect that holds this claim is still running. Wait for its outcome.",
        );
      const entry: AuditEntry = { action: "free-claim", by: identity.user, effect, key, reason };
      if (
        await store.freeClaim(claim, { at: clock.now(), audit: storeEntry(entry, mayBeCase(thread.facts)) })
      )
        return;
      throw new WaystateError(
        "CONFLICT",
        "This claim has just been freed, and may have been taken anew. Read it again.",
      );
    },
  );
}

async function heldClaim(
  { store, access }: Services,
  { identity, effect, key }: ClaimRef & { identity: Identity },
  action: "read-claim" | "free-claim",
): Promise<Claim> {
  const { tenant } = ownerOf(identity);
  await access.of(identity).require(action);
  for (const [name, value] of Object.entries({ effect, key }))
    if (typeof value !== "string") throw new WaystateError("INVALID_REQUEST", `${name}: expected a text`);
  const claim = await store.readClaim({ tenant, effect, key });
  if (claim) return claim;
  throw new WaystateError("NOT_FOUND", "Nobody holds a claim on that key for that effect.");
}
