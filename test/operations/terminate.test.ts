import { createApi } from "@waystate/client";
import { memoryStore, task } from "@waystate/core";
import { expect, test, vi } from "vitest";
import { createMachine } from "xstate";
import { z } from "zod";
import { connect } from "../support/client.js";
import { drive, published } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { asOperator, own } from "../support/organisation.js";
import { payment } from "../support/payment.js";
import { serve } from "../support/serve.js";

const because = { ...asOperator, reason: "Paid by hand" };

test.each([false, true])(
  "a hung effect is ended at once, and its key is kept (idempotent: %s)",
  async (idempotent) => {
    const [bank, after] = [gate(), vi.fn()];
    const run = vi.fn<(args: { signal: AbortSignal; idempotencyKey: string }) => unknown>(() => bank.pass());
    const src = task({ name: "pay", idempotent, run });
    const thread = await drive(createMachine({ exit: after, invoke: { src, onDone: { actions: after } } }));
    const pending = thread.send("go");
    await bank.reached;
    await thread.engine.threads.terminate(because);
    const [[{ signal, idempotencyKey }]] = run.mock.calls;
    expect([(await pending).error?.code, signal.aborted]).toEqual(["TERMINATED", true]);

    bank.open();
    await thread.restart();
    await thread.advance(86_400_000);
    await thread.send("Hello?");
    expect(await thread.engine.threads.get(own)).toMatchObject({
      status: "finished",
      error: { code: "TERMINATED" },
    });
    expect([run.mock.calls.length, after.mock.calls]).toEqual([1, []]);
    expect((await thread.engine.threads.audit(own)).items).toMatchObject([
      { action: "terminate", by: "ops", reason: "Paid by hand", effects: [{ name: "pay", idempotencyKey }] },
    ]);
  },
);

test("an open approval closes, and neither a yes, a rewind nor a deadline revives the thread", async () => {
  const { flow, paid } = payment();
  const thread = await drive(flow);
  const { interrupts, messages } = await thread.send("pay");
  await thread.engine.threads.terminate(because);
  expect((await thread.engine.inbox.list(own)).items).toEqual([]);
  expect((await thread.approve({ interrupt: interrupts[0] })).notices).toMatchObject([
    { code: "INTERRUPT_NOT_OPEN" },
  ]);
  expect((await thread.run({ forwardedProps: { rewindTo: messages[0]!.id } })).notices).toMatchObject([
    { code: "REWIND_REFUSED" },
  ]);
  expect([(await thread.advance(30 * 86_400_000)).value, paid]).toEqual(["reviewing", []]);
  await expect(thread.engine.threads.terminate(because)).rejects.toMatchObject({ code: "CONFLICT" });
});

test("a thread that no longer fits is read without its context, ended and deleted", async () => {
  const thread = await drive(payment().flow);
  await thread.send("pay");
  await thread.restart(published(createMachine({ initial: "other", states: { other: {} } })));
  const { threads } = thread.engine;
  const seen = await threads.get(own);
  expect(seen).toMatchObject({
    status: "waiting",
    error: { code: "THREAD_INCOMPATIBLE" },
    messages: [{ content: "pay" }],
  });
  expect(seen.state).toEqual({ $machine: expect.objectContaining({ value: "reviewing" }) });
  await threads.terminate(because);
  expect(await threads.get(own)).toMatchObject({ status: "finished", error: { code: "TERMINATED" } });
  expect(await thread.engine.verify()).toEqual([]);
  await threads.delete(own);
});

test("the route takes an operator and a reason", async () => {
  const { url, base } = await serve(payment().flow, { router: { operatorRole: "operator" } });
  await connect(url).send("pay");
  const thread = { workflow: "flow", threadId: "thread" };
  const [owner, operator] = [{}, { "x-roles": "operator" }].map(
    (headers) => createApi({ url: base, headers }).threads,
  );
  await expect(owner!.terminate({ ...thread, reason: "Mine" })).rejects.toMatchObject({ code: "FORBIDDEN" });
  await expect(operator!.terminate({ ...thread, reason: " " })).rejects.toMatchObject({
    code: "INVALID_REQUEST",
  });
  await operator!.terminate({ ...thread, reason: "Withdrawn" });
  expect((await owner!.get(thread)).status).toBe("finished");
});

test("only the store's own errors are blamed on the store", async () => {
  const broken = new Set<string>();
  const breaking = <Value>(name: string, value: Value) => {
    if (broken.has(name)) throw new Error(name);
    return value;
  };
  const inner = memoryStore();
  const store = {
    ...inner,
    read: (...args: Parameters<typeof inner.read>) => breaking("store", inner).read(...args),
  };
  const flow = published(createMachine({}), {
    state: () => breaking("state", {}),
    events: { link: z.object({}).transform((fields) => breaking("schema", fields)) },
  });
  const clock = {
    now: () => breaking("clock", 0),
    at: () => () => {},
    sleep: async () => {},
    advance: async () => {},
  };
  const thread = await drive(flow, { store, clock });
  await thread.send("go");
  const codes = [];
  for (const name of ["store", "schema", "state", "clock"]) {
    broken.add(name);
    codes.push(await thread.engine.send({ ...own, event: { type: "link" } }).catch(({ code }) => code));
    broken.delete(name);
  }
  expect(codes).toEqual(["STORE_FAILED", "WORKFLOW_FAILED", "WORKFLOW_FAILED", "INTERNAL"]);
});
