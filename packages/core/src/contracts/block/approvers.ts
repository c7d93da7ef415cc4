import { checkOptions, type Identity, is, type Rule, WaystateError } from "../../base/index.js";
import type { ThreadKey } from "../store/thread-key.js";

/** Who may answer an approval, within the thread's tenant. With neither `roles` nor `users`, anybody there may. */
export type Approvers = {
  roles?: string[];
  users?: string[];
  /** How many different users must say yes to the same data. One no declines. Default 1. */
  count?: number;
  /** Whether the thread's owner may be one of them. Default `false`. */
  allowRequester?: boolean;
};

/** Who may answer a question, and who has said yes so far. Without `approvers`, only the thread's owner may. */
export type Ballot = { approvers?: Approvers; votes?: string[] };

export const APPROVERS: Rule = is.options<Approvers>({
  roles: is.strings,
  users: is.strings,
  count: is.finite(is.count(1)),
  allowRequester: is.boolean,
});

export function checkApprovers(approvers: Approvers | undefined, owner: string): void {
  if (!approvers) return;
  checkOptions(owner, { approvers }, { approvers: APPROVERS });
  const { roles, users, count = 1 } = approvers;
  // A setting that turns out to be missing must not open the approval to everybody.
  if (!(roles ?? users) && ("roles" in approvers || "users" in approvers))
    throw new WaystateError(
      "INVALID_WORKFLOW",
      `The roles or users among the approvers of ${owner} are undefined. To let anybody in the tenant answer, leave both out.`,
    );
  if ((roles ?? users) && !roles?.length && new Set(users).size < count)
    throw new WaystateError(
      "INVALID_WORKFLOW",
      `The approvers of ${owner} are too few for a count of ${count}.`,
    );
}

export function isOwner({ user, tenant = "" }: Identity, key: ThreadKey): boolean {
  return tenant === key.tenant && user === key.user;
}

export function mayAnswer({ approvers }: Ballot, identity: Identity, key: ThreadKey): boolean {
  const { user, tenant = "", roles = [], privilege } = identity;
  if (tenant !== key.tenant) return false;
  if (!approvers) return user === key.user;
  if (privilege === "all") return true;
  if (user === key.user && !approvers.allowRequester) return false;
  if (!approvers.roles && !approvers.users) return true;
  return approvers.users?.includes(user) === true || roles.some((role) => approvers.roles?.includes(role));
}

/** Whether the question is waiting for this person: they may answer it, and have not. */
export function awaits(ballot: Ballot, identity: Identity, key: ThreadKey): boolean {
  return mayAnswer(ballot, identity, key) && !ballot.votes?.includes(identity.user);
}

// An inbox is found by labels. They only narrow the search: `awaits` has the last word.

export function audienceOf({ approvers }: Ballot, key: ThreadKey): string[] {
  const anyone = approvers && !approvers.roles && !approvers.users;
  return labels([key.user, ...(approvers?.users ?? [])], approvers?.roles ?? [], anyone === true);
}

export function audiencesFor({ user, roles = [] }: Identity): string[] {
  return labels([user], roles, true);
}

function labels(users: string[], roles: string[], anyone: boolean): string[] {
  const all = [
    ...users.map((user) => `user ${JSON.stringify(user)}`),
    ...roles.map((role) => `role ${JSON.stringify(role)}`),
  ];
  return [...new Set(anyone ? [...all, "anyone"] : all)];
}
