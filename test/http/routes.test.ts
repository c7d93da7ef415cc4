import { expect, test } from "vitest";
import { described } from "./described.js";
import { HOSTS } from "./hosts.js";
import { invoices, PEOPLE, YES } from "./invoices.js";

const { clerk, approver, deputy, operator } = PEOPLE;

test.for(HOSTS)("on $name, every route does its job, and fits the OpenAPI document", async ({ serve }) => {
  const input = { vendor: "Landlord", amount: 900 };
  const schedules = [
    { name: "rent", workflow: "invoice", cron: "0 6 29 2 *", identity: { user: "books" }, input },
  ];
  const { base, engine, errors } = await serve(invoices(), {
    schedules,
    queues: { bank: { rate: { limit: 5, perMs: 1000 } } },
    router: { operatorRole: "operator" },
  });
  const { call, unvisited } = await described(base);
  const json = async (...request: Parameters<typeof call>) => (await call(...request)).json;
  const at = (threadId: string, rest = "") => `/invoice/threads/${threadId}${rest}`;

  expect(await json({}, "GET /-/health")).toEqual({ status: "ok" });
  expect(await json(clerk, "GET /-/openapi.json")).toMatchObject({ servers: [{ url: "/agents" }] });
  expect(await json(clerk, "GET /")).toEqual({
    workflows: [{ name: "invoice" }],
    caller: { user: "clerk", operator: false },
  });
  expect(await json(clerk, "GET /invoice/capabilities")).toMatchObject({ identity: { name: "invoice" } });
  expect(await json(clerk, "GET /invoice/machine")).toMatchObject({ machines: [{ name: "invoice" }] });

  for (const [threadId, vendor] of [
    ["a", "Acme"],
    ["b", "Down"],
  ]) {
    const messages = [{ id: "m", role: "user", content: "Pay this" }];
    const request = { threadId, messages, forwardedProps: { input: { vendor, amount: 7 } } };
    expect(await json(clerk, "POST /invoice", request)).toMatchObject({ type: "RUN_FINISHED", threadId });
  }
  const page = await json(clerk, "GET /invoice/threads?status=waiting&limit=1");
  expect(await json(clerk, `GET /invoice/threads?cursor=${page.next}`)).toMatchObject({
    items: [{ threadId: "a" }],
  });
  expect(await json(clerk, `GET ${at("a")}`)).toMatchObject({
    status: "waiting",
    interrupts: [{ message: "Pay?" }],
  });
  expect((await json(clerk, `GET ${at("a", "/allowed")}`)).allowed).toContain("send");
  const note = { event: { type: "note", text: "Urgent" }, key: "k" };
  expect(await json(clerk, `POST ${at("a", "/events")}`, note)).toEqual({ duplicate: false });
  expect(await json({ ...clerk, "idempotency-key": "k" }, `POST ${at("a", "/events")}`, note.event)).toEqual({
    duplicate: true,
  });
  expect(await json(clerk, `POST ${at("a", "/runs/r/cancel")}`)).toEqual({ cancelled: false });
  expect(await call(operator, `POST ${at("a", "/fork?user=clerk")}`, { newThreadId: "copy" })).toEqual({
    status: 201,
    json: { threadId: "copy" },
  });
  expect((await call(operator, `DELETE ${at("copy", "?user=clerk")}`)).status).toBe(204);

  const { items } = await json(approver, "GET /-/inbox");
  for (const { id } of items)
    expect(await json(approver, `POST /-/inbox/${id}`, YES)).toEqual({ result: "settled" });
  await engine.idle();
  expect(
    await json(approver, `GET /-/inbox/${items[0].id}?workflow=invoice&threadId=a&requester=clerk`),
  ).toMatchObject({ status: "approved", mine: { approved: true } });
  expect((await json(clerk, `GET ${at("a", "/history")}`)).items.at(-1)).toMatchObject({
    status: "finished",
  });
  expect((await json(operator, `GET ${at("a", "/audit?user=clerk")}`)).items).toContainEqual(
    expect.objectContaining({ action: "answer", by: "approver" }),
  );

  expect(await json(operator, `GET ${at("b", "?user=clerk")}`)).toMatchObject({
    status: "held",
    effects: [{ name: "pay" }],
  });
  expect(await json(operator, `POST ${at("b", "/retry?user=clerk")}`, { action: "rerun" })).toEqual({
    retried: true,
  });
  await engine.idle();
  expect(await json(operator, `POST ${at("b", "/terminate?user=clerk")}`, { reason: "No bank" })).toEqual({
    terminated: true,
  });
  const claim = { effect: "pay", key: "Acme" };
  expect(await json(operator, "POST /-/claims/get", claim)).toMatchObject({ threadId: "a" });
  expect(await json(operator, "POST /-/claims/free", { ...claim, reason: "Returned" })).toEqual({
    freed: true,
  });

  const start = { threadId: "c", input: { vendor: "Initech", amount: 1200 }, message: "From the post" };
  expect(await call(clerk, "POST /invoice/threads", start)).toEqual({
    status: 201,
    json: { threadId: "c", duplicate: false },
  });
  expect(await call(clerk, "POST /invoice/threads", start)).toEqual({
    status: 200,
    json: { threadId: "c", duplicate: true },
  });
  await engine.idle();
  const where = encodeURIComponent('{"amount":{"gte":1000}}');
  for (const search of [`where=${where}`, "state=reviewing"])
    expect((await json(clerk, `GET /invoice/threads?${search}`)).items).toMatchObject([
      { title: "Initech", states: ["reviewing"] },
    ]);
  expect(await json(operator, "GET /invoice/counts?user=*")).toMatchObject({
    statuses: { finished: 2, waiting: 1 },
  });
  expect(await json(clerk, `GET ${at("c", "/watch")}`)).toMatchObject({ status: "waiting" });
  expect(await json(approver, "GET /-/inbox/watch")).toEqual({});
  expect(await json(clerk, "GET /-/threads/watch")).toEqual({});
  expect((await json(operator, "GET /-/threads?text=clerk&status=waiting")).items).toMatchObject([
    { workflow: "invoice", threadId: "c" },
  ]);
  expect(await json(operator, "GET /-/queues")).toEqual({
    items: [{ name: "bank", rate: { limit: 5, perMs: 1000 }, running: 0, waiting: 0, first: [] }],
  });
  expect(await call(clerk, `GET ${at("c", "/result?waitMs=0")}`)).toEqual({
    status: 202,
    json: { done: false, status: "waiting" },
  });
  expect((await json(approver, "GET /-/inbox?requester=another")).items).toEqual([]);
  expect((await json(approver, "GET /-/inbox?reason=input_required")).items).toEqual([]);
  const [{ id }] = (
    await json(approver, "GET /-/inbox?workflow=invoice&reason=confirmation&requester=clerk&sort=deadline")
  ).items;
  expect(await json(approver, `POST /-/inbox/${id}/delegate`, { to: "deputy" })).toEqual({ delegated: true });
  expect((await json(deputy, "GET /-/inbox")).items).toMatchObject([{ id, delegations: [{ to: "deputy" }] }]);
  await call(deputy, `POST /-/inbox/${id}`, YES);
  expect(await json(clerk, `GET ${at("c", "/result")}`)).toEqual({ done: true, output: { paid: 1200 } });
  expect(await json(clerk, `GET ${at("c")}`)).toMatchObject({ fields: { vendor: "Initech" } });

  errors.length = 0;
  for (const [status, route, body] of [
    [400, "GET /invoice/threads?limit=0"],
    [400, "GET /invoice/threads?where=amount>5"],
    [409, `GET ${at("b", "/result")}`],
    [403, "POST /-/claims/get", claim],
    [404, `GET ${at("none")}`],
    [409, `POST ${at("a", "/retry")}`, {}],
  ] as const)
    expect([route, (await call(clerk, route, body)).status]).toEqual([route, status]);
  expect((await json(operator, "GET /-/schedules")).items).toMatchObject([{ name: "rent", timezone: "UTC" }]);
  expect(await json(operator, "POST /-/erase", { user: "clerk" })).toEqual({ threads: 3 });
  expect(await json(clerk, "GET /invoice/threads")).toEqual({ items: [] });
  expect([[...unvisited], errors]).toEqual([[], []]);
});

test.for(HOSTS)("on $name, OPTIONS names a route's methods, and needs no credentials", async ({ serve }) => {
  const { base } = await serve(invoices(), { router: { authenticate: () => undefined } });
  const replies = await Promise.all(
    ["/invoice", "/invoice/threads/t", "/-/erase"].map((path) => fetch(base + path, { method: "OPTIONS" })),
  );
  expect(replies.map(({ status, headers }) => `${status} ${headers.get("allow")}`)).toEqual([
    "200 GET, HEAD, POST",
    "200 DELETE, GET, HEAD",
    "200 POST",
  ]);
});

test.for(HOSTS)(
  "on $name, a parameter that the document requires is named when it is missing",
  async ({ serve }) => {
    const { base } = await serve(invoices());
    const response = await fetch(`${base}/-/inbox/id?workflow=&threadId=t&requester=clerk`);
    expect([response.status, (await response.json()).error.message]).toEqual([
      400,
      expect.stringMatching(/^workflow: missing/),
    ]);
  },
);
