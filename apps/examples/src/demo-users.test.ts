import type { IncomingMessage } from "node:http";
import { singleUser } from "@waystate/server";
import { expect, test } from "vitest";
import { demoUsers } from "./demo-users.js";

const OPERATOR = { host: "127.0.0.1:3000", authorization: "Bearer demo-operator" };

function callerOf(headers: Record<string, string>, address = "127.0.0.1") {
  const server = { address: () => ({ address, port: 3000, family: "" }) };
  return demoUsers(server)({ headers } as IncomingMessage);
}

test("a demo token names its user, from a program or from the server's own page", () => {
  const operator = { user: "operator", roles: ["operator"] };
  expect(callerOf(OPERATOR)).toEqual(operator);
  expect(callerOf({ ...OPERATOR, host: "localhost:3000", origin: "http://localhost:3000" })).toEqual(
    operator,
  );
});

test("a request with no demo token is from the single user", () => {
  expect(callerOf({ host: OPERATOR.host })).toBe(singleUser());
  expect(callerOf({ ...OPERATOR, authorization: "Bearer of-some-proxy" })).toBe(singleUser());
});

test.for(["0.0.0.0", "::", "192.0.2.1"])("a server that listens on %s knows nobody", (address) => {
  expect([callerOf(OPERATOR, address), callerOf({ host: OPERATOR.host }, address)]).toEqual([
    undefined,
    undefined,
  ]);
});

test.for<Record<string, string>>([
  { host: "example.com" },
  { host: "localhost.example.com:3000" },
  { host: "" },
  { origin: "https://example.com" },
  { origin: "http://127.0.0.1:4000" },
  { origin: "null" },
  { authorization: "Bearer demo-root" },
  { authorization: "Bearer demo-constructor" },
])("a demo token is refused with %o", (headers) => {
  expect(callerOf({ ...OPERATOR, ...headers })).toBeUndefined();
});
