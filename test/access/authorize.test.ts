import {
  type AccessRequest,
  agent,
  approval,
  type Identity,
  task,
  tool,
  WaystateError,
} from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { createMachine, setup } from "xstate";
import { drive, published } from "../support/drive.js";
import { asOperator, own } from "../support/organisation.js";
import { DAY, payment } from "../support/payment.js";
import { CASE, insurer, PEOPLE, SECRET } from "./insurer.js";

const { claimant, neighbour, operator, foreigner } = PEOPLE;

describe("authorize", () => {
  test("is told who asks for what, of which thread, and the default", async () => {
    const asked: AccessRequest[] = [];
    const { file, call } = await insurer({ authorize: (request) => (asked.push(request), request.allowed) });
    await file();
    await call(claimant, "DELETE /claim/threads/t");
    expect(asked.at(-1)).toEqual({
      identity: claimant,
      action: "delete",
      workflow: "claim",
      thread: { ...CASE, tenant: "acme", status: "waiting", isCase: true },
      allowed: false,
    });
  });

  test("lets a supervisor read as the owner would, within the tenant", async () => {
    const { file, call } = await insurer({
      authorize: async ({ action, allowed }) => allowed || action === "read" || action === "list",
    });
    await file();
    const { status, text } = await call(neighbour, "GET /claim/threads/t?user=claimant");
    expect([status, text.includes("My roof"), text.includes(SECRET)]).toEqual([200, true, false]);
    expect((await call(neighbour, "GET /claim/threads?user=*")).text).toContain('"user":"claimant"');
    expect((await call(foreigner, "GET /claim/threads/t?user=claimant")).status).toBe(404);
  });

  test("cannot make an approver", async () => {
    const { file, answer, done } = await insurer({ authorize: () => true });
    await file();
    await expect(answer(claimant, { approved: true })).rejects.toMatchObject({ code: "FORBIDDEN" });
    expect(done).toEqual([]);
  });

  test.for([false, true])("lets an operator withdraw an approval: %s", async (grants) => {
    const { server, file, get } = await insurer({
      authorize: ({ action, allowed }) => allowed || (grants && action === "withdraw"),
    });
    await file();
    const withdrawal = server.engine.inbox.answer({
      identity: operator,
      interruptId: (await get()).interrupts[0]!.id,
      status: "cancelled",
    });
    expect(
      await withdrawal.then(
        ({ result }) => result,
        ({ code }) => code,
      ),
    ).toBe(grants ? "settled" : "NOT_FOUND");
  });

  test("is asked about a retry that a message would make", async () => {
    const model = scriptedModel([new Error("Down")]);
    const thread = await drive(agent({ name: "chat", model }), {
      authorize: ({ action, allowed }) => allowed && action !== "retry",
    });
    const { messages } = await thread.send("one");
    for (const again of [() => thread.run({ messages }), () => thread.send("two")])
      await expect(again()).rejects.toMatchObject({ code: "FORBIDDEN" });
    model.assertDone();
  });

  test("gives its own reason", async () => {
    const { file, call } = await insurer({
      authorize({ action, allowed }) {
        if (action === "delete") throw new WaystateError("FORBIDDEN", "It is under a legal hold.");
        return allowed;
      },
    });
    await file();
    expect(await call(operator, "DELETE /claim/threads/t?user=claimant")).toEqual({
      status: 403,
      text: expect.stringContaining("legal hold"),
    });
  });

  test.for([
    () => undefined,
    () => "yes",
    () => Promise.reject(new Error(SECRET)),
    () => Promise.reject(new WaystateError("NOT_FOUND", SECRET)),
  ])("allows nothing, and is logged, if it gives no boolean (%#)", async (authorize) => {
    const { server, file } = await insurer({ authorize: authorize as never });
    const { status, text } = await file();
    expect([
      status,
      text.includes(SECRET),
      await server.store.threads({ workflow: "claim", limit: 1 }),
    ]).toEqual([500, false, []]);
    expect(server.errors[0]).toMatchObject({ cause: expect.any(Error) });
  });

  test("keeps threads from retention, however many, and the others go", async () => {
    const held = new Set(Array.from({ length: 101 }, (_, index) => `held ${index}`));
    const thread = await drive(createMachine({ type: "final" }), {
      retentionMs: DAY,
      authorize: ({ action, thread, allowed }) =>
        allowed && !(action === "delete" && held.has(thread!.threadId)),
    });
    for (const threadId of [...held, "free"]) await thread.send("hi", { threadId });
    const left = async () =>
      (await thread.engine.threads.list({ ...own, limit: 500 })).items.map(({ threadId }) => threadId);
    await thread.advance(DAY * 1.1);
    expect(new Set(await left())).toEqual(held);
    held.clear();
    await thread.advance(DAY / 10);
    expect(await left()).toEqual([]);
  });
});

describe("a workflow's access", () => {
  const access = { roles: ["staff"] };

  test("keeps somebody who has lost the role from starting their old chat again, and not from reading it", async () => {
    const identity: Identity = { user: "tester", roles: ["staff"] };
    const thread = await drive(
      published(agent({ name: "admin", model: scriptedModel(["Hi"]) }), { access }),
      { identity },
    );
    await thread.send("one");
    identity.roles = [];
    await expect(thread.send("two")).rejects.toMatchObject({ code: "FORBIDDEN" });
    await expect(thread.engine.threads.fork(own)).rejects.toMatchObject({ code: "FORBIDDEN" });
    expect((await thread.run()).messages).toHaveLength(2);
  });

  test("is not got round by a message that comes with the last answer", async () => {
    const identity: Identity = { user: "tester", roles: ["staff"] };
    const thread = await drive(published(payment().machine, { access, onFinished: "restart" }), { identity });
    const resume = (await thread.send("pay")).interrupts.map(({ id }) => ({
      interruptId: id,
      status: "cancelled" as const,
    }));
    identity.roles = [];
    await expect(thread.send("again", { resume })).rejects.toMatchObject({ code: "FORBIDDEN" });
    expect((await thread.run({ resume })).value).toBe("declined");
  });

  test("does not bind the one user of a local server", async () => {
    const thread = await drive(published(createMachine({ type: "final" }), { access }), {
      identity: { user: "local", privilege: "all" },
    });
    expect((await thread.send("go")).state.$machine).toMatchObject({ status: "done" });
  });

  test.for([{}, { roles: undefined }, { roles: "staff" }, { role: ["staff"] }])(
    "is refused as %j",
    (given) => {
      expect(() => published(createMachine({}), { access: given as never })).toThrow(/roles?/);
    },
  );
});

describe("resolveIdentity", () => {
  const identity = { user: "tester", roles: ["buyer"] };

  function purchase(run: (args: { identity: Identity }) => unknown, options = {}) {
    return setup({ actors: { review: approval(), buy: task({ run, ...options }) } }).createMachine({
      initial: "reviewing",
      states: {
        reviewing: { invoke: { src: "review", onDone: "buying" } },
        buying: { invoke: { src: "buy", onDone: "bought", onError: "failed" } },
        bought: {},
        failed: {},
      },
    });
  }

  test.for([
    [{ user: "root", tenant: "other", privilege: "all", roles: ["former"] }, ["former"]],
    [undefined, []],
  ])("gives an effect the roles of %j, and nothing else", async ([today, roles]) => {
    const seen: unknown[] = [];
    const thread = await drive(
      purchase((args) => seen.push(args.identity)),
      { identity, resolveIdentity: (stored) => (seen.push(stored), today as never) },
    );
    await thread.send("buy");
    await thread.approve();
    expect(seen).toEqual([identity, { user: "tester", roles }]);
  });

  test("is asked again for each tool call", async () => {
    const seen: unknown[] = [];
    let roles = ["buyer"];
    const buy = tool({
      description: "Buy",
      run: (args) => void (seen.push(args.identity.roles), (roles = [])),
    });
    const call = { toolCalls: [{ name: "buy" }] };
    const thread = await drive(
      agent({ name: "clerk", model: scriptedModel([call, call, "Done"]), tools: { buy } }),
      { resolveIdentity: () => ({ roles }) },
    );
    await thread.send("buy twice");
    expect(seen).toEqual([["buyer"], []]);
  });

  test("starts nothing while it fails, keeps the yes, and is tried again", async () => {
    const seen: unknown[] = [];
    let isDown = true;
    const resolveIdentity = async () => (isDown ? Promise.reject(new Error("Down")) : { roles: ["former"] });
    const thread = await drive(
      purchase((args) => seen.push(args.identity.roles)),
      { identity, resolveIdentity },
    );
    await thread.send("buy");
    expect([(await thread.approve()).error?.code, seen]).toEqual(["STEP_FAILED", []]);
    expect(await thread.engine.threads.get(asOperator)).toMatchObject({ status: "failed", effects: [] });
    isDown = false;
    expect([(await thread.advance(1000)).value, seen]).toEqual(["bought", [["former"]]]);
  });

  test("also serves a reconcile after a restart", async () => {
    const seen: unknown[] = [];
    let started!: () => void;
    const reconcile = (args: { identity: Identity }) => (seen.push(args.identity.roles), { status: "done" });
    const flow = purchase(() => new Promise(() => started()), { reconcile });
    const thread = await drive(flow, { identity, resolveIdentity: () => ({ roles: ["former"] }) });
    await thread.send("buy");
    await new Promise<void>((resolve) => ((started = resolve), void thread.approve()));
    await thread.engine.close({ runsMs: 0, effectsMs: 0 });
    await thread.restart();
    expect([(await thread.advance(0)).value, seen]).toEqual(["bought", [["former"]]]);
  });
});
