import { createHash } from "node:crypto";
import type { ThreadKey } from "./thread-key.js";

/** Names a claim. Each part is any text, which may be long, and may hold a NUL or a lone surrogate. */
export interface ClaimKey {
  tenant: string;
  effect: string;
  /** The business key. */
  key: string;
}

/** The right to run an effect for one business key. It outlives its thread. */
export interface Claim extends ClaimKey {
  /** The id of the invocation that holds it. */
  owner: string;
  /** Where that invocation is or was. */
  thread: ThreadKey;
  /** When it was taken, in milliseconds since the epoch. */
  at: number;
}

/** One string per claim: its tenant, effect and key as a JSON array, so with no NUL and no lone surrogate. */
export function claimName({ tenant, effect, key }: ClaimKey): string {
  return JSON.stringify([tenant, effect, key]);
}

/**
 * 32 hexadecimal digits that stand for a claim. A store keeps this in place of the business key, which may be a person's
 * data and would outlive their erasure. It never changes.
 */
export function claimDigest(key: ClaimKey): string {
  return createHash("sha256").update(claimName(key), "utf16le").digest("hex").slice(0, 32);
}
