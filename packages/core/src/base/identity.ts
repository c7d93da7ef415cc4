import { checkId } from "./check-id.js";
import { WaystateError } from "./errors/waystate-error.js";

/** Who is calling. */
export interface Identity {
  user: string;
  /** Users of different tenants share nothing. */
  tenant?: string;
  roles?: string[];
  /**
   * An `"operator"` reaches every thread of the tenant, and releases held ones. `"all"` may also answer any
   * approval alone. The server sets it, from `operatorRole` or `singleUser`, and ignores what `authenticate` says.
   */
  privilege?: "operator" | "all";
}

/** Checks an identity, and names the owner whose threads it asks for: itself, or a `user` of its tenant. */
export function ownerOf(identity: Identity | undefined, user?: string): { tenant: string; user: string } {
  const { user: caller, tenant = "", roles = [] } = identity ?? {};
  checkId(caller, "identity.user");
  if (tenant !== "") checkId(tenant, "identity.tenant");
  if (!Array.isArray(roles)) throw new WaystateError("INVALID_REQUEST", "identity.roles: expected a list");
  if (user !== undefined) checkId(user, "user");
  return { tenant, user: user ?? caller };
}
