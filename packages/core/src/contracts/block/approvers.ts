import { checkOptions, type Identity, is, type Rule, WaystateError } from "../../base/index.js";
import type { ThreadKey } from "../store/thread-key.js";

/** Who may answer an approval, within the thread's tenant. With neither `roles` nor `users`, anybody there may. */
export type Approvers = {
  /** Anyone who has one of these roles may answer. With no `roles` and no `users`, anybody in the tenant may. */
  roles?: string[];
  /** Each of these users may answer. */
  users?: string[];
  /** How many different users must say yes to the same data. One no declines. Default 1. */
  count?: number;
  /** Whether the thread's owner may be one of them. Default `false`. */
  allowRequester?: boolean;
};

/** Some of a tenant's people: those with any of the `roles`, and the `users`. */
export type People = Pick<Approvers, "roles" | "users">;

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

export function isAnyone({ roles, users }: Approvers): boolean {
  return !roles && !users;
}

/** Whether this person is among the approvers. With none, only the thread's owner is. */
export function admits(approvers: Approvers | undefined, identity: Identity, key: ThreadKey): boolean {
  const { user, tenant = "", roles = [], privilege } = identity;
  if (tenant !== key.tenant) return false;
  if (!approvers) return user === key.user;
  if (privilege === "all") return true;
  if (user === key.user && !approvers.allowRequester) return false;
  return (
    isAnyone(approvers) ||
    approvers.users?.includes(user) === true ||
    roles.some((role) => approvers.roles?.includes(role))
  );
}

/** Whether `wider` admits everybody that `narrower` does. */
export function isAmong(narrower: Approvers | undefined, wider: Approvers | undefined): boolean {
  if (!narrower || !wider) return narrower === wider;
  if (narrower.allowRequester && !wider.allowRequester) return false;
  const lists = (name: "roles" | "users"): boolean =>
    (narrower[name] ?? []).every((one) => wider[name]?.includes(one));
  return isAnyone(wider) || (!isAnyone(narrower) && lists("roles") && lists("users"));
}
