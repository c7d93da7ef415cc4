import { type Identity, WaystateError } from "@waystate/core";

/** Says who sent a request. Returning nothing refuses it with a 401. */
export type Authenticate<Request> = (
  request: Request,
) => Identity | null | undefined | Promise<Identity | null | undefined>;

/** Takes every request to be from the same person. Only for a server on that person's own machine. */
export function singleUser(): Identity {
  return { user: "local" };
}

/** Checks the option at start-up, and returns a function that throws where it would return nothing. */
export function requireIdentity<Request>(
  authenticate: Authenticate<Request> | undefined,
): (request: Request) => Promise<Identity> {
  if (typeof authenticate !== "function") {
    throw new TypeError(
      "Pass { authenticate }: a function from the request to { user }. On your own machine, singleUser will do.",
    );
  }
  return async (request) => {
    const identity = await authenticate(request);
    if (identity) return identity;
    throw new WaystateError("UNAUTHENTICATED", "The request carries no valid credentials.");
  };
}
