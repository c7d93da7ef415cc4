import { expect, test } from "vitest";
import { gate } from "../support/gate.js";
import { bank, INVOICE, OWNER, type Person } from "./bank.js";

const yes = { status: "resolved", payload: { approved: true } };
const THREAD = "/:workflow/threads/:threadId";

interface Probe {
  /** The state that the owner's thread is in. Default "reviewing". */
  way?: "voting" | "held" | "paying";
  body?: (interruptId: string) => unknown;
  /** Who can read or act by this request. Default: the owner. */
  entitled?: Person;
}

/** Each request works for somebody, which shows that a stranger's fails only because of who they are. */
const PROBES: [route: string, probe: Probe][] = [
  ["POST /:workflow", { body: () => ({ threadId: "t", runId: "r", messages: [] }) }],
  [
    "POST /:workflow",
    {
      body: (interruptId) => ({ threadId: "t", runId: "r", messages: [], resume: [{ interruptId, ...yes }] }),
    },
  ],
  ["GET /:workflow/threads", {}],
  [`GET ${THREAD}`, {}],
  [`DELETE ${THREAD}`, {}],
  [`GET ${THREAD}/history`, {}],
  [`GET ${THREAD}/audit`, {}],
  [`POST ${THREAD}/events`, { body: () => ({ event: { type: "note", pages: 1 } }) }],
  [`POST ${THREAD}/fork`, { body: () => ({ newThreadId: "copy" }) }],
  [
    `POST ${THREAD}/retry`,
    { way: "held", body: () => ({ action: "rerun" }), entitled: { ...OWNER, roles: "operator" } },
  ],
  [
    `POST ${THREAD}/terminate`,
    { body: () => ({ reason: "Asked for" }), entitled: { ...OWNER, roles: "operator" } },
  ],
  [`POST ${THREAD}/runs/:runId/cancel`, { way: "paying", body: () => ({}) }],
  ["POST /-/claims/get", { body: () => INVOICE, entitled: { ...OWNER, roles: "operator" } }],
  [
    "POST /-/claims/free",
    { body: () => ({ ...INVOICE, reason: "Never paid" }), entitled: { ...OWNER, roles: "operator" } },
  ],
  ["GET /-/inbox", {}],
  ["GET /-/inbox", { way: "voting", entitled: { user: "bob", tenant: "acme", roles: "board" } }],
  ["POST /-/inbox/:interruptId", { body: () => yes }],
  ["POST /-/inbox/:interruptId", { body: () => ({ status: "cancelled" }), way: "voting" }],
  [
    "POST /-/inbox/:interruptId",
    { body: () => yes, way: "voting", entitled: { user: "bob", tenant: "acme", roles: "board" } },
  ],
];

const STRANGERS: Person[] = [
  { user: "mallory", tenant: "acme" },
  { user: "Alice", tenant: "acme" },
  { user: "*", tenant: "acme", roles: "operators,Board" },
  { user: "alice" },
  { user: "alice", tenant: "other", roles: "operator,board" },
  { user: "lice", tenant: "acmea", roles: "operator,board" },
];

const fill = (route: string, interruptId = "i") =>
  route
    .replace(":workflow", "transfer")
    .replace(":threadId", "t")
    .replace(":runId", "start")
    .replace(":interruptId", interruptId);

/** Before the owner has a thread and after, a stranger gets the same reply: not even its existence shows. */
test.for(PROBES)("%s gives nothing to another user or tenant (%#)", async ([route, probe]) => {
  const { way = "reviewing", body, entitled = OWNER } = probe;
  const paying = gate();
  const { server, paid, call, start, read, claim } = await bank({
    pay: () => (way === "held" ? Promise.reject(new Error("down")) : way === "paying" && paying.pass()),
  });
  async function attempts(interruptId: string) {
    const claims = { user: "alice", tenant: "acme", identity: { ...OWNER, privilege: "all" } };
    const sent = body && { ...claims, ...(body(interruptId) as object) };
    const replies = [];
    for (const who of STRANGERS) {
      for (const query of ["", "?user=alice&tenant=acme", "?user=*&revision=1"]) {
        const { status, text } = await call(who, fill(route, interruptId) + query, sent);
        replies.push({ who, query, status, text: text.replaceAll(interruptId, "") });
      }
    }
    return replies;
  }

  const withoutThread = await attempts("no-such-id");
  const emptyHanded = await call(entitled, fill(route, "no-such-id"), body?.("no-such-id"));
  // So that the audit trail has an entry.
  await start("reviewing", "t", OWNER, "earlier");
  await call(OWNER, "DELETE /transfer/threads/t");
  await claim();
  const started = start(way === "held" ? "paying" : way);
  await (way === "paying" ? paying.reached : started);
  const [before, payments] = [await read(), paid.length];
  const interruptId = before.interrupts[0]?.id ?? "no-such-id";

  expect(await attempts(interruptId)).toEqual(withoutThread);
  expect([await read(), paid.length]).toEqual([before, payments]);
  const { items } = await server.engine.threads.list({
    workflow: "transfer",
    identity: { ...OWNER, roles: [] },
  });
  expect(items).toHaveLength(1);

  const allowed = await call(entitled, fill(route, interruptId), body?.(interruptId));
  expect(allowed.status).toBeLessThan(300);
  expect(allowed.text).not.toBe(emptyHanded.text);
  paying.open();
  await started;
});

test("a privilege that authenticate returns is ignored", async () => {
  const authenticate = () => ({ user: "mallory", privilege: "all" });
  const { call } = await bank({ router: { authenticate } });
  expect((await call(OWNER, "GET /transfer/threads?user=alice")).status).toBe(403);
});

test("an operator reads a thread of the tenant, and cannot answer in its owner's place", async () => {
  const { call, start, read, paid } = await bank();
  const operator = { user: "ops", tenant: "acme", roles: "operator" };
  await start("reviewing");
  const { json: thread } = await call(operator, "GET /transfer/threads/t?user=alice");
  const interruptId = thread.interrupts[0].id;
  const resume = { threadId: "t", runId: "r", messages: [], resume: [{ interruptId, ...yes }] };
  expect((await call(operator, `POST /-/inbox/${interruptId}?user=alice`, yes)).status).toBe(404);
  expect((await call(operator, "POST /transfer?user=alice", resume)).text).toContain("INTERRUPT_NOT_OPEN");
  expect([(await read()).revision, paid]).toEqual([thread.revision, []]);
});

test("an approver can answer, and cannot reach the thread", async () => {
  const { call, start } = await bank();
  const approver = { user: "bob", tenant: "acme", roles: "board" };
  await start("voting");
  expect((await call(approver, "GET /-/inbox")).json.items).toMatchObject([{ threadId: "t" }]);
  expect((await call(approver, "GET /transfer/threads/t")).status).toBe(404);
  expect((await call(approver, "GET /transfer/threads/t?user=alice")).status).toBe(403);
});

test("two people with the same thread, run and message ids share no lock, run or receipt", async () => {
  const paying = gate();
  const { call, start, read } = await bank({ pay: paying.pass });
  const other = { ...OWNER, tenant: "other" };
  const busy = start("paying");
  await paying.reached;
  expect((await start("reviewing", "t", other)).text).toContain('"type":"interrupt"');
  const event = { event: { type: "note", pages: 1 }, key: "k" };
  for (const who of [OWNER, other])
    expect((await call(who, "POST /transfer/threads/t/events", event)).json).toEqual({ duplicate: false });
  expect((await call(other, "DELETE /transfer/threads/t")).status).toBe(204);
  paying.open();
  await busy;
  expect((await read()).state).toMatchObject({ $machine: { value: "paid" } });
});

test("no cache may keep what one user has read", async () => {
  const { call, start } = await bank();
  await start("reviewing");
  for (const [route] of PROBES.filter(([each]) => each.startsWith("GET")))
    expect([route, (await call(OWNER, fill(route))).headers.get("cache-control")]).toEqual([
      route,
      "no-store",
    ]);
});
