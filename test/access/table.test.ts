import type { AccessAction, Engine, Identity } from "@waystate/core";
import { aguiRouter, singleUser } from "@waystate/server";
import { collectRun } from "@waystate/testing";
import type { Router } from "express";
import { describe, expect, test } from "vitest";
import { gate } from "../support/gate.js";
import { CASE, type Insurance, insurer, PEOPLE, SECRET } from "./insurer.js";

type Kind = keyof typeof PEOPLE;
type Ids = { interruptId: string; runId: string };

interface Row {
  route: string;
  operation: string;
  /** What `authorize` is asked about it, among other things. */
  action: AccessAction;
  /** Where the claimant's thread stands. All but `draft` and `none` are cases. */
  stage: "none" | "draft" | "reviewing" | "paying" | "held" | "closed";
  fields?: (ids: Ids) => object;
  /** Who gets their way. */
  may: Kind[];
  /** Whether a reply shows that. Default: it is no error. */
  worked?: RegExp;
}

const THREAD = "/:workflow/threads/:threadId";
const run = (fields: object) => ({ threadId: "t", messages: [], ...fields });
const said = (id: string) => [{ id, role: "user", content: "Any news?" }];
const [yes, withdrawal] = [{ status: "resolved", payload: { approved: true } }, { status: "cancelled" }];
const claim = { effect: "pay", key: SECRET };
const [customers, both] = [["claimant", "neighbour"] as Kind[], ["claimant", "operator"] as Kind[]];
const discover = {
  operation: "directory.get",
  action: "discover",
  stage: "none",
  may: [...customers, "operator", "foreigner"],
} satisfies Partial<Row>;
const [AGUI, INBOX] = [
  { route: "POST /:workflow", operation: "run" },
  { route: "POST /-/inbox/:interruptId", operation: "inbox.answer" },
];

// prettier-ignore
const TABLE: Row[] = [
  { ...discover, route: "GET /", operation: "directory.list", worked: /"claim"/ },
  { ...discover, route: "GET /:workflow", worked: /METHOD_NOT_ALLOWED|"claim"/ },
  { ...discover, route: "GET /:workflow/capabilities" },
  { ...discover, route: "GET /:workflow/machine" },
  { ...discover, route: "GET /-/openapi.json", operation: "directory.list", worked: /"claim[."]/ },
  { ...AGUI, action: "start", stage: "none", fields: () => run({ messages: said("m1") }), may: customers },
  { ...AGUI, action: "read", stage: "reviewing", fields: () => run({}), may: ["claimant"], worked: /My roof/ },
  { ...AGUI, action: "talk", stage: "reviewing", fields: () => run({ messages: said("m2") }), may: ["claimant"], worked: /still waiting/ },
  { ...AGUI, action: "send", stage: "reviewing", fields: () => run({ forwardedProps: { event: { type: "note" } } }), may: ["claimant"], worked: /My roof/ },
  { ...AGUI, action: "rewind", stage: "draft", fields: () => run({ forwardedProps: { rewindTo: "m1" } }), may: ["claimant"], worked: /^(?!.*REWIND_REFUSED).*"draft"/s },
  { ...AGUI, action: "rewind", stage: "reviewing", fields: () => run({ forwardedProps: { rewindTo: "m1" } }), may: [], worked: /^(?!.*REWIND_REFUSED).*My roof/s },
  { ...AGUI, action: "answer", stage: "reviewing", fields: ({ interruptId }) => run({ resume: [{ interruptId, ...yes }] }), may: [], worked: /"paying"/ },
  { ...AGUI, action: "withdraw", stage: "reviewing", fields: ({ interruptId }) => run({ resume: [{ interruptId, ...withdrawal }] }), may: ["claimant"], worked: /"declined"/ },
  { route: "GET /:workflow/threads", operation: "threads.list", action: "list", stage: "reviewing", may: both, worked: /"threadId":"t"/ },
  { route: "GET /:workflow/counts", operation: "threads.count", action: "list", stage: "reviewing", may: both, worked: /"waiting":1/ },
  { route: "POST /:workflow/threads", operation: "start", action: "start", stage: "none", fields: () => ({ threadId: "t", message: "My roof leaks" }), may: customers },
  { route: `GET ${THREAD}/watch`, operation: "threads.watch", action: "read", stage: "reviewing", may: both, worked: /"waiting"/ },
  { route: `GET ${THREAD}/result`, operation: "threads.result", action: "read", stage: "closed", may: both },
  { route: `GET ${THREAD}`, operation: "threads.get", action: "read", stage: "reviewing", may: both },
  { route: `GET ${THREAD}`, operation: "threads.get", action: "inspect", stage: "reviewing", may: ["operator"], worked: new RegExp(SECRET) },
  { route: `GET ${THREAD}/history`, operation: "threads.history", action: "read", stage: "reviewing", may: both },
  { route: `GET ${THREAD}/audit`, operation: "threads.audit", action: "audit", stage: "held", may: both, worked: /"answer"/ },
  { route: `GET ${THREAD}/audit`, operation: "threads.audit", action: "inspect", stage: "held", may: ["operator"], worked: new RegExp(SECRET) },
  { route: `GET ${THREAD}/allowed`, operation: "threads.allowed", action: "read", stage: "reviewing", may: both },
  { route: `DELETE ${THREAD}`, operation: "threads.delete", action: "delete", stage: "draft", may: both },
  { route: `DELETE ${THREAD}`, operation: "threads.delete", action: "delete", stage: "reviewing", may: ["operator"] },
  { route: `POST ${THREAD}/events`, operation: "send", action: "send", stage: "reviewing", fields: () => ({ event: { type: "note" } }), may: both },
  { route: `POST ${THREAD}/fork`, operation: "threads.fork", action: "fork", stage: "draft", may: both },
  { route: `POST ${THREAD}/fork`, operation: "threads.fork", action: "fork", stage: "reviewing", may: ["operator"] },
  { route: `POST ${THREAD}/fork`, operation: "threads.fork", action: "repeat-effects", stage: "held", fields: () => ({ revision: 1, repeatEffects: true }), may: ["operator"] },
  { route: `POST ${THREAD}/retry`, operation: "threads.retry", action: "retry", stage: "held", may: ["operator"] },
  { route: `POST ${THREAD}/retry`, operation: "threads.retry", action: "release", stage: "held", fields: () => ({ action: "fail" }), may: ["operator"] },
  { route: `POST ${THREAD}/terminate`, operation: "threads.terminate", action: "terminate", stage: "draft", fields: () => ({ reason: "Spam" }), may: ["operator"] },
  { route: `POST ${THREAD}/runs/:runId/cancel`, operation: "cancel", action: "cancel", stage: "paying", may: ["operator"], worked: /true/ },
  { route: "GET /-/inbox", operation: "inbox.list", action: "inbox", stage: "reviewing", may: ["adjuster"], worked: /Pay this claim/ },
  { route: "GET /-/inbox", operation: "inbox.list", action: "answer", stage: "reviewing", may: ["adjuster"], worked: /Pay this claim/ },
  { route: "GET /-/inbox/:interruptId", operation: "inbox.get", action: "inbox", stage: "reviewing", fields: () => ({ requester: "claimant" }), may: ["adjuster"] },
  { route: "GET /-/inbox/watch", operation: "inbox.watch", action: "inbox", stage: "reviewing", may: [...customers, "adjuster", "operator", "foreigner"], worked: /{}/ },
  { route: "POST /-/inbox/:interruptId/delegate", operation: "inbox.delegate", action: "delegate", stage: "reviewing", fields: () => ({ to: "deputy" }), may: ["adjuster"] },
  { ...INBOX, action: "answer", stage: "reviewing", fields: () => yes, may: ["adjuster"] },
  { ...INBOX, action: "withdraw", stage: "reviewing", fields: () => withdrawal, may: ["claimant", "adjuster"] },
  { route: "GET /-/schedules", operation: "schedules.list", action: "read-schedules", stage: "none", may: ["operator"], worked: /"leap-day"/ },
  { route: "GET /-/queues", operation: "queues.list", action: "read-queues", stage: "none", may: ["operator", "foreigner"] },
  { route: "GET /-/threads", operation: "threads.search", action: "list", stage: "reviewing", may: both, worked: /"threadId":"t"/ },
  { route: "GET /-/threads/watch", operation: "threads.watchAll", action: "list", stage: "reviewing", may: [...customers, "adjuster", "operator", "foreigner"], worked: /{}/ },
  { route: "POST /-/erase", operation: "erase", action: "erase", stage: "reviewing", fields: () => ({ user: "claimant" }), may: ["operator"], worked: /"threads":1/ },
  { route: "POST /-/erase", operation: "erase", action: "delete", stage: "reviewing", fields: () => ({ user: "claimant" }), may: ["operator"], worked: /"threads":1/ },
  { route: "POST /-/claims/get", operation: "claims.get", action: "read-claim", stage: "held", fields: () => claim, may: ["operator"] },
  { route: "POST /-/claims/free", operation: "claims.free", action: "free-claim", stage: "held", fields: () => ({ ...claim, reason: "Unpaid" }), may: ["operator"] },
];

/** These are for the application's own code, and show nothing of a thread. Only the health check has a route. */
const NO_CALLER = ["admit", "workflow", "verify", "checkHealth", "idle", "close"];

/** Of a watch, its first item. */
async function firstOf(result: unknown) {
  if (!(Symbol.asyncIterator in Object(result))) return result;
  for await (const item of result as AsyncIterable<unknown>) return item;
  return undefined;
}

/** Brings a new thread to the row's stage, and makes its request. Resolves with whether it worked, and whether the thread changed. */
async function attempt(row: Row, kind: Kind, via: "route" | "operation", options: Insurance = {}) {
  const { stage, route, operation, worked } = row;
  const bank = gate();
  let armed = false;
  const { server, call, file, answer, get } = await insurer({
    ...(operation === "schedules.list" && {
      schedules: [{ name: "leap-day", workflow: "claim", cron: "0 0 29 2 *", identity: PEOPLE.claimant }],
    }),
    // A watch ends after its first event.
    router: { maxWatchMs: 1 },
    workflow: { access: { roles: ["customer"] } },
    pay: () => (stage === "held" ? Promise.reject(new Error("Down")) : stage === "paying" && bank.pass()),
    ...(options.authorize && {
      authorize: (request) => (armed ? options.authorize!(request) : request.allowed),
    }),
  });
  if (stage !== "none") await file(stage === "draft" ? "draft" : undefined);
  if (["paying", "held", "closed"].includes(stage)) await answer(PEOPLE.adjuster, { approved: true });
  await (stage === "paying" ? bank.reached : server.engine.idle());
  const before = await get().catch(() => undefined);
  const ids = {
    interruptId: before?.interrupts[0]?.id ?? "none",
    runId: (before?.state.$machine as Ids | undefined)?.runId ?? "none",
  };
  const [identity, fields]: [Identity, object | undefined] = [PEOPLE[kind], row.fields?.(ids)];

  armed = true;
  let [isError, text] = [false, ""];
  if (via === "route") {
    const filled = route.replace(/:(\w+)/g, (_, name: keyof Ids) => ({ ...CASE, ...ids })[name]);
    const reply = await call(
      identity,
      `${filled}?user=claimant&workflow=claim&threadId=t&requester=claimant`,
      route.startsWith("POST") ? (fields ?? {}) : undefined,
    );
    [isError, text] = [reply.status >= 400 && reply.status !== 405, reply.text];
  } else {
    const method = operation.split(".").reduce((part: any, name) => part[name], server.engine); // oxlint-disable-line typescript/no-explicit-any
    const result =
      operation === "run"
        ? collectRun(method({ workflow: "claim", identity, input: fields }))
        : method({ ...CASE, ...ids, identity, ...fields }).then(firstOf);
    text = JSON.stringify(await result.catch(() => void (isError = true))) ?? "";
  }
  armed = false;
  const changed = (await get().catch(() => undefined))?.revision !== before?.revision;
  bank.open();
  return { worked: !isError && (worked?.test(text) ?? true), changed };
}

const KINDS = Object.keys(PEOPLE) as Kind[];

describe.each(["route", "operation"] as const)("by %s", (via) => {
  test.for(TABLE)("$route ($action, $stage) is for $may", async (row) => {
    for (const kind of KINDS) {
      const { worked, changed } = await attempt(row, kind, via);
      const may = row.may.includes(kind);
      expect({ kind, worked, changed }).toEqual({ kind, worked: may, changed: may && changed });
    }
  });

  test.for(TABLE.filter(({ may }) => may.length > 0))(
    "$route ($stage) is stopped by an authorize that refuses $action",
    async (row) => {
      const authorize: Insurance["authorize"] = ({ action, allowed }) => allowed && action !== row.action;
      expect(await attempt(row, row.may[0]!, via, { authorize })).toEqual({ worked: false, changed: false });
    },
  );
});

describe("the table has a row for", () => {
  const inTable = (column: "route" | "operation") => [...new Set(TABLE.map((row) => row[column]))];

  test("every route", async () => {
    const listed = ({ stack }: Router): string[] =>
      stack.flatMap(({ route, handle }) => {
        if (route) return route.stack.map(({ method }) => `${method.toUpperCase()} ${route.path}`);
        return "stack" in handle ? listed(handle as Router) : [];
      });
    const router = aguiRouter((await insurer()).server.engine, { authenticate: singleUser });
    expect(listed(router).sort()).toEqual([...inTable("route"), "GET /-/health"].sort());
  });

  test("every operation", async () => {
    const { workflows: _, logger: __, ...parts }: Engine = (await insurer()).server.engine;
    const listed = Object.entries(parts).flatMap(([name, part]) =>
      typeof part === "function" ? name : Object.keys(part).map((method) => `${name}.${method}`),
    );
    expect(listed.sort()).toEqual([...inTable("operation"), ...NO_CALLER].sort());
  });
});

test.for([undefined, null, { user: undefined }, { user: "", roles: ["operator"] }])(
  "every route is a 401 when authenticate returns %j",
  async (caller) => {
    const { call } = await insurer({ router: { authenticate: () => caller as never } });
    for (const { route } of TABLE) {
      const { status, text } = await call(PEOPLE.claimant, route.replace(":workflow", "claim"));
      expect([route, status, JSON.parse(text).error.code]).toEqual([route, 401, "UNAUTHENTICATED"]);
    }
  },
);
