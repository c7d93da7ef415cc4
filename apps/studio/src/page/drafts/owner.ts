import { type Api, ClientError } from "@waystate/client";
import { subjectOf, token } from "../account/token.js";
import { dropDrafts, hasDrafts } from "./storage.js";

// Drafts must outlast a sign-in, and reach nobody else. No route names the caller, so the page goes by what it can see.

const OWNER = "waystate.owner";

/** A thread of the user's own, which only they can read without naming its owner. */
interface Witness {
  workflow: string;
  threadId: string;
  user: string;
}

interface Owner {
  /** The token's subject, or else the token. Empty where the application signs the user in. */
  credential?: string;
  witness?: Witness;
}

const owner = (): Owner => JSON.parse(sessionStorage.getItem(OWNER) ?? "{}") as Owner;
const setOwner = (next: Owner): void => sessionStorage.setItem(OWNER, JSON.stringify(next));

/** Call it once the server has accepted the caller. It discards the drafts that may be another's. */
export async function claimDrafts(api: Api): Promise<{ discarded: boolean }> {
  const given = token() ?? "";
  const credential = subjectOf(given) ?? given;
  const before = owner();
  const discarded = hasDrafts() && !(await isSame(api, before, credential));
  if (discarded) dropDrafts();
  setOwner({ credential, witness: hasDrafts() ? before.witness : undefined });
  return { discarded };
}

async function isSame(
  api: Api,
  { credential: before, witness }: Owner,
  credential: string,
): Promise<boolean> {
  if (!witness || (credential !== "" && credential === before)) return credential === before;
  try {
    const { user } = await api.threads.get({ workflow: witness.workflow, threadId: witness.threadId });
    return user === witness.user;
  } catch (error) {
    if (error instanceof ClientError && (error.status === 403 || error.status === 404)) return false;
    throw error;
  }
}

/** Notes a thread from the user's own list. If it is another user's than the last, the page starts over. */
export function noteWitness(witness: Witness): void {
  const before = owner();
  setOwner({ ...before, witness });
  if (!before.witness || before.witness.user === witness.user) return;
  dropDrafts();
  location.reload();
}

export function noteDeleted(threadId: string): void {
  const { witness, ...rest } = owner();
  if (witness?.threadId === threadId) setOwner(rest);
}

/** The application's own sign-in has ended, and whoever comes next looks the same to the page. */
export function noteSignedOut(): void {
  const { credential, witness } = owner();
  if (credential === "") setOwner({ witness });
}

export function forgetOwner(): void {
  dropDrafts();
  sessionStorage.removeItem(OWNER);
}
