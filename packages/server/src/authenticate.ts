import { type Identity, WaystateError } from "@waystate/core";

/** Who `authenticate` says is calling. */
export type Caller = Omit<Identity, "privilege">;

/** Says who sent a request. Returning nothing, or no `user`, refuses it with a 401. */
export type Authenticate<Request> = (
  request: Request,
) => Caller | null | undefined | Promise<Caller | null | undefined>;

/** Known by reference, so that no claim in a token can pass for it. */
const LOCAL: Caller = Object.freeze({ user: "local" });

/** Takes every request to be from one person, who may do everything. Only for that person's own machine. */
export function singleUser(): Caller {
  return LOCAL;
}

/** Checks the option at start-up, and returns a function that throws where it would return nothing. */
export function requireIdentity<Request>(
  options: { authenticate?: Authenticate<Request>; operatorRole?: string } | undefined,
): (request: Request) => Promise<Identity> {
  const { authenticate, operatorRole } = options ?? {};
  if (typeof authenticate !== "function") {
    throw new TypeError(
      "Pass { authenticate }: a function from the request to { user }. On your own machine, singleUser will do.",
    );
  }
  return async (request) => {
    const caller = await authenticate(request);
    // As in `{ user: request.get("x-user") }`, for a request that has no such header.
    if (!caller || (caller.user ?? "") === "")
      throw new WaystateError("UNAUTHENTICATED", "The request carries no valid credentials.");
    if (caller === LOCAL) return { ...LOCAL, privilege: "all" };
    const { user, tenant, roles } = caller;
    const isOperator = operatorRole !== undefined && Array.isArray(roles) && roles.includes(operatorRole);
    return {
      user,
      tenant: tenant ?? undefined,
      roles: roles ?? undefined,
      ...(isOperator && { privilege: "operator" }),
    };
  };
}
