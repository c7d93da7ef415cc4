import { ask, workflow } from "@waystate/core";
import { expect, test } from "vitest";
import { assign, setup } from "xstate";
import { z } from "zod";
import { invoices } from "../http/invoices.js";
import { serve } from "../support/serve.js";
import { project } from "./project.js";

const APPROVER = ["-H", "x-user: approver", "-H", "x-roles: finance"];
const OPERATOR = ["-H", "x-user: operator", "-H", "x-roles: operator"];
const identity = { user: "clerk" };

async function office(files: Record<string, string> = {}) {
  const { base, engine } = await serve(invoices(), { router: { operatorRole: "operator" } });
  const { run } = project({ ...files, ".env": `WAYSTATE_URL=${base}\nWAYSTATE_HEADER="x-user: clerk"\n` });
  const file = async (threadId: string, vendor: string, amount: number) => {
    await engine.start({ workflow: "invoice", identity, threadId, input: { vendor, amount } });
    await engine.idle();
  };
  return { base, engine, file, waystate: (...args: string[]) => run(args) };
}

test("an invoice is started from a file, delegated, approved and awaited", async () => {
  const { waystate, engine } = await office({
    "invoice 7.json": '\ufeff{\r\n"vendor": "Müller", "amount": 70\r\n}\r\n',
  });
  const start = ["start", "invoice", "--thread", "2026/7", "--input", "@invoice 7.json"];
  expect(await waystate(...start)).toEqual({ code: 0, stdout: "2026/7\n", stderr: "" });
  await engine.idle();
  const result = waystate("result", "invoice", "2026/7");
  const [again, inbox] = await Promise.all([waystate(...start), waystate("inbox", ...APPROVER)]);
  expect(again).toEqual({ code: 0, stdout: "2026/7\n", stderr: expect.stringContaining("started before") });
  const [id] = inbox.stdout.split(" ") as [string];
  expect(inbox.stdout).toBe(
    `${id}  invoice, thread "2026/7" of "clerk"\n  Pay?\n  {"vendor":"Müller","amount":70}\n`,
  );

  expect((await waystate("delegate", id, "deputy", ...APPROVER)).code).toBe(0);
  expect((await waystate("answer", id, "yes", "--comment", "Checked", "-H", "x-user: deputy")).stdout).toBe(
    "Answered.\n",
  );
  expect(await result).toEqual({ code: 0, stdout: '{\n  "paid": 70\n}\n', stderr: "" });
  const { items } = await engine.threads.audit({
    workflow: "invoice",
    threadId: "2026/7",
    identity: { ...identity, privilege: "operator" },
  });
  expect(items.find(({ action }) => action === "answer")).toMatchObject({
    by: "deputy",
    payload: { approved: true, comment: "Checked" },
  });
});

test("no, cancel and a payload are each sent as they are meant", async () => {
  const { waystate, file, engine } = await office();
  for (const vendor of ["a", "b", "Down"]) await file(vendor, vendor, 1);
  const approver = { user: "approver", roles: ["finance"] };
  const { items } = await engine.inbox.list({ identity: approver });
  const answers = [["no"], ["cancel"], ["--payload", '{"approved":true}']];
  await Promise.all(items.map(({ id }, index) => waystate("answer", id, ...answers[index]!, ...APPROVER)));
  const outcomes = await Promise.all(
    items.map((item) => engine.inbox.get({ ...item, interruptId: item.id, identity: approver })),
  );
  expect(outcomes.map(({ status }) => status)).toEqual(["declined", "cancelled", "approved"]);
  const held = await waystate("result", "invoice", "Down", "--json");
  const { error } = await engine.threads.get({ workflow: "invoice", threadId: "Down", identity });
  expect([held.code, JSON.parse(held.stdout).error.code]).toEqual([1, error!.code]);
});

test("threads are listed, filtered and counted, and a title stays in its row", async () => {
  const { waystate, file } = await office();
  await file("small", "Acme", 5);
  await file("large", "Evil\nforged  row\u001b[2J", 5000);
  const [all, large, first, none, counts] = await Promise.all([
    waystate("threads", "invoice", "--user", "*", ...OPERATOR),
    waystate("threads", "invoice", "--state", "reviewing", "--where", '{"amount":{"gte":1000}}', "--json"),
    waystate("threads", "invoice", "--limit", "1"),
    waystate("threads", "invoice", "--status", "held"),
    waystate("counts", "invoice"),
  ]);
  const timeless = (text: string) => text.replace(/\d{4}-\S+Z/g, "TIME");
  expect(timeless(all.stdout).split("\n")).toEqual([
    "THREAD  USER   STATUS   STATE      UPDATED                   TITLE",
    expect.stringMatching(/^large {3}clerk {2}waiting {2}reviewing {2}TIME {2}Evil forged +row.\[2J$/),
    "small   clerk  waiting  reviewing  TIME  Acme",
    "",
  ]);
  expect(all.stdout).not.toContain("\u001b");
  expect(JSON.parse(large.stdout)).toMatchObject({ items: [{ threadId: "large" }], more: false });
  expect(first.stdout).toMatch(/^THREAD.*\nlarge.*\nThere are more/);
  expect(none.stdout).toBe("No threads.\n");
  expect(timeless(counts.stdout)).toBe(
    "STATUS   THREADS\nwaiting  2\n\nSTATE      THREADS  OLDEST SINCE\nreviewing  2        TIME\n",
  );
});

test("a mistake is named, and nothing is done", async () => {
  const { waystate, base, engine } = await office();
  const cases: [string[], number, string][] = [
    [["start", "invoice", "--input", "{vendor:Acme}"], 2, "Give JSON"],
    [["start", "invoice", "--thread", ""], 2, "cannot be empty"],
    [["start", "invoice", "--input", '{"vendor":"Acme"}'], 1, "input.amount"],
    [["answer", "id"], 2, "Give one of yes, no"],
    [["threads", "invoice", "--state", "reviewng"], 1, 'no state "reviewng"'],
    [["inbox", "--url", `${base}/invoice`], 1, `--url looks like ${base}.`],
    [["erase", "clerk", ...OPERATOR], 2, "--yes"],
  ];
  expect(await Promise.all(cases.map(([args]) => waystate(...args)))).toEqual(
    cases.map(([, code, message]) => ({ code, stdout: "", stderr: expect.stringContaining(message) })),
  );
  expect((await engine.threads.list({ workflow: "invoice", identity })).items).toEqual([]);
});

test("null is not sent as an empty text, and JSON comes out whole with nothing that a terminal would act on", async () => {
  const machine = setup({
    types: { input: {} as string, context: {} as { text: string; note?: string } },
    actors: { note: ask({ schema: z.string(), message: "Any note?" }) },
  }).createMachine({
    id: "echo",
    context: ({ input }) => ({ text: input }),
    output: ({ context }) => context,
    initial: "asking",
    states: {
      asking: {
        invoke: {
          src: "note",
          onDone: { target: "done", actions: assign({ note: ({ event }) => event.output }) },
        },
      },
      done: { type: "final" },
    },
  });
  const { base, engine } = await serve(workflow(machine, { input: z.string() }));
  const waystate = (...args: string[]) => project({}).run([...args, "--url", base, "-H", "x-user: clerk"]);
  const text = "\u009b2J \u202bשלום\u202c";
  await engine.start({ workflow: "echo", identity, threadId: "t", input: text });
  await engine.idle();
  const { items } = await engine.inbox.list({ identity });
  const { id } = items[0]!;
  expect((await waystate("answer", id, "--payload", "null")).stderr).toContain("expected string");
  await engine.inbox.answer({ identity, interruptId: id, status: "resolved", payload: "None" });

  const [plain, json] = await Promise.all([
    waystate("result", "echo", "t"),
    waystate("result", "echo", "t", "--json"),
  ]);
  const output = { text, note: "None" };
  expect([JSON.parse(plain.stdout), JSON.parse(json.stdout)]).toEqual([output, { output }]);
  expect(plain.stdout + json.stdout).not.toMatch(/[\u009b\u202b]/);
});
