import type { IncomingMessage, Server } from "node:http";
import { type Caller, singleUser } from "@waystate/server";
import type { StudioIdentity } from "@waystate/studio";

export const OPERATOR_ROLE = "operator";

const ROLES = new Map([
  ["owner", ["payables"]],
  ["approver-1", ["finance"]],
  ["approver-2", ["finance"]],
  ["operator", [OPERATOR_ROLE]],
]);

/** Whom the Studio lets a tab be. The tokens are no secret, and give less than sending none does. */
export const DEMO_IDENTITIES: StudioIdentity[] = [
  { label: "local (may do everything)" },
  ...[...ROLES.keys()].map((user) => ({ label: user, token: `demo-${user}` })),
];

/**
 * An `authenticate` for trying the examples on one's own machine. A demo token names its user, and a request with none is
 * from `singleUser`. Put your own in its place before anybody else can reach the server.
 */
export function demoUsers(server: Pick<Server, "address">): (request: IncomingMessage) => Caller | undefined {
  return ({ headers }) => {
    const listening = server.address();
    if (typeof listening !== "object" || !["127.0.0.1", "::1"].includes(listening?.address ?? ""))
      return undefined;
    // A web page can point its own name at 127.0.0.1.
    if (!/^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i.test(headers.host ?? "")) return undefined;

    const [, user] = /^Bearer +demo-(.*)/i.exec(headers.authorization ?? "") ?? [];
    if (user === undefined) return singleUser();
    const roles = ROLES.get(user);
    const isOwnPage = headers.origin === undefined || headers.origin === `http://${headers.host}`;
    return roles && isOwnPage ? { user, roles } : undefined;
  };
}
