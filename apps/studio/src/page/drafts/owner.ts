import type { Identity } from "@waystate/core";
import { dropDrafts, hasDrafts } from "./storage.js";

const OWNER = "waystate.owner";

/** Drafts outlast a sign-in, and reach nobody else. Returns whether it has discarded another user's. */
export function claimDrafts({ tenant = "", user }: Identity): boolean {
  const owner = JSON.stringify([tenant, user]);
  const foreign = sessionStorage.getItem(OWNER) !== owner && hasDrafts();
  if (foreign) dropDrafts();
  sessionStorage.setItem(OWNER, owner);
  return foreign;
}

export function forgetOwner(): void {
  dropDrafts();
  sessionStorage.removeItem(OWNER);
}
