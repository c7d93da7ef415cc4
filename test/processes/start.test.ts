import { agent, approval, memoryStore, task, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { gate } from "../support/gate.js";
import { intercept } from "../support/intercept.js";
import {
  acme,
  asOperator,
  DAY,
  Invoice,
  mine,
  office,
  oneStep,
  owner,
  person,
  ref,
  STORES,
} from "./office.js";

const echo = task({ run: ({ input }) => input });
const say = async (engine, name: string, threadId: string, id: string) => {
  for await (const _ of engine.run({
    workflow: name,
    identity: owner,
    input: { threadId, messages: [{ id, role: "user", content: id }] },
  }));
};

describe.each(STORES)("on $name", ({ make }) => {
  test("many starts of one id run it once, and a later input changes nothing", async () => {
    const seen: unknown[] = [];
    const { engine } = await office({
      store: make(),
      workflows: [oneStep(task({ run: ({ input }) => seen.push(input) }))],
    });
    const starts = await Promise.all([1, 2, 3, 4].map((input) => engine.start({ ...ref("a"), input })));
    await engine.threads.result(ref("a"));
    starts.push(await engine.start({ ...ref("a"), input: 5 }));
    expect(starts.map(({ duplicate }) => duplicate)).toEqual([false, true, true, true, true]);
    expect(seen).toEqual([1]);
  });

  test("an id whose thread retention has deleted starts nothing", async () => {
    const here = await office({ store: make(), workflows: [oneStep(echo)], retentionMs: DAY });
    await here.start("a");
    await here.pass(2 * DAY);
    expect(await here.engine.start({ ...ref("a"), input: acme })).toEqual({ threadId: "a", duplicate: true });
    await expect(here.engine.threads.result(ref("a"))).rejects.toMatchObject({ code: "NOT_FOUND" });
  });

  test("a hook that hangs keeps no other waiting, and is not called twice meanwhile", async () => {
    const [slow, last, calls] = [gate(), gate(), []];
    const onCompleted = ({ threadId }) => (
      calls.push(threadId),
      threadId === "a" ? slow.pass() : threadId === "c" && last.open()
    );
    const { engine, clock } = await office({ store: make(), workflows: [oneStep(echo)], onCompleted });
    const passing = [];
    for (const id of ["a", "b", "c"]) {
      await engine.start({ ...ref(id), input: acme });
      await engine.idle();
      passing.push(clock.advance(0));
    }
    await last.pass();
    slow.open();
    await Promise.all(passing);
    expect(calls).toEqual(["a", "b", "c"]);
  });

  test("onCompleted is called until it resolves, also after a restart", async () => {
    const calls: unknown[] = [];
    const here = await office({
      store: make(),
      workflows: [oneStep(echo)],
      onCompleted: () => Promise.reject(new Error("down")),
    });
    await here.start("a");
    await here.restart({ onCompleted: (call) => calls.push(call) });
    await here.pass(DAY);
    expect(calls).toEqual([{ workflow: "invoice", tenant: "t", user: "owner", threadId: "a", output: acme }]);
  });
});

describe("start", () => {
  test("mints an id, and its commit is flushed even if the first step is no effect", async () => {
    const flushes: unknown[] = [];
    const store = intercept(
      memoryStore(),
      (method, [commit]) => method === "commit" && flushes.push(commit.flush),
    );
    const { engine } = await office({
      store,
      workflows: [workflow(agent({ name: "invoice", model: scriptedModel(["Hi"]) }))],
    });
    const { threadId, duplicate } = await engine.start({ ...mine, message: "Hello" });
    expect([duplicate, flushes[0], await engine.threads.result(ref(threadId))]).toEqual([false, true, "Hi"]);
    expect((await engine.threads.get(ref(threadId))).messages.map(({ content }) => content)).toEqual([
      "Hello",
      "Hi",
    ]);
  });

  test.each([
    [{ input: { vendor: 1, amount: 1 } }, /^input\.vendor/],
    [{}, /^input/],
    [{ input: acme, message: 5 }, /^message/],
    [{ input: acme, threadId: "" }, /^threadId/],
  ])("refuses %j, and leaves the id free", async (given, message) => {
    const { engine } = await office({ workflows: [oneStep(echo, { input: Invoice })] });
    await expect(engine.start({ ...ref("a"), ...(given as object) })).rejects.toMatchObject({
      code: "INVALID_REQUEST",
      message: expect.stringMatching(message),
    });
    expect((await engine.start({ ...ref("a"), input: acme })).duplicate).toBe(false);
  });

  test("takes no unchecked input from a client, and needs the workflow's role", async () => {
    const { engine } = await office({ workflows: [oneStep(echo, { access: { roles: ["clerk"] } })] });
    await expect(engine.start({ ...mine, input: acme })).rejects.toMatchObject({ code: "FORBIDDEN" });
    const asClerk = { ...mine, identity: person("c", "clerk"), input: acme };
    await expect(engine.start({ ...asClerk, declaredOnly: true })).rejects.toMatchObject({
      code: "INVALID_REQUEST",
    });
  });
});

describe("result", () => {
  test("waits through an approval", async () => {
    const here = await office({ workflows: [oneStep(approval())] });
    await here.start("a");
    const result = here.engine.threads.result(ref("a"));
    await here.answer(owner, (await here.inbox(owner))[0]!.id);
    expect(await result).toMatchObject({ data: acme, by: ["owner"] });
  });

  test("rejects with the code of a held thread, and then of a terminated one", async () => {
    const failed: unknown[] = [];
    const here = await office({
      workflows: [oneStep(task({ run: () => Promise.reject(new Error("secret")) }))],
      onFailed: ({ code }) => failed.push(code),
    });
    await here.start("a");
    await expect(here.engine.threads.result(ref("a"))).rejects.toMatchObject({
      code: "TASK_FAILED",
      message: expect.not.stringContaining("secret"),
    });
    expect(failed).toEqual([]);
    await here.engine.threads.terminate({ ...asOperator("a"), reason: "No" });
    await here.pass();
    await expect(here.engine.threads.result(ref("a"))).rejects.toMatchObject({ code: "TERMINATED" });
    expect(failed).toEqual(["TERMINATED"]);
  });

  test("ends with its signal, with a delete, and with the engine", async () => {
    const here = await office({ workflows: [oneStep(approval())] });
    for (const id of ["a", "b"]) await here.start(id);
    const { threads } = here.engine;
    const [controller, reason] = [new AbortController(), new Error("enough")];
    const results = Promise.allSettled([
      threads.result({ ...ref("a"), signal: controller.signal }),
      threads.result(ref("a")),
    ]);
    const deleted = threads.result(ref("b")).catch(({ code }) => code);
    controller.abort(reason);
    await threads.delete(ref("b"));
    expect(await deleted).toBe("NOT_FOUND");
    await here.engine.close();
    expect(await results).toMatchObject([{ reason }, { reason: { code: "ENGINE_CLOSED" } }]);
    expect(here.logs).toEqual([]);
  });

  test("is not for another user", async () => {
    const here = await office({ workflows: [oneStep(echo)] });
    await here.start("a");
    await expect(
      here.engine.threads.result({ ...ref("a"), identity: person("x"), user: "owner" }),
    ).rejects.toMatchObject({ code: "FORBIDDEN" });
  });
});

describe("the end of a thread is told once", () => {
  test("however often it is spoken to or forked afterwards", async () => {
    const ended: string[] = [];
    const here = await office({
      workflows: [oneStep(echo)],
      onCompleted: ({ threadId }) => ended.push(threadId),
    });
    await here.start("a");
    for (const id of ["m1", "m2"]) await say(here.engine, "invoice", "a", id);
    await here.engine.threads.fork(ref("a"));
    await here.pass();
    expect(ended).toEqual(["a"]);
  });

  test("for each time that a message starts an agent again", async () => {
    const outputs: unknown[] = [];
    const chat = workflow(agent({ name: "chat", model: scriptedModel(["One", "Two"]) }));
    const here = await office({ workflows: [chat], onCompleted: ({ output }) => outputs.push(output) });
    for (const id of ["m1", "m2"]) await say(here.engine, "chat", "a", id);
    await here.pass();
    expect(outputs).toEqual(["One", "Two"]);
  });

  test("and not before an effect that it has left is heard of", async () => {
    const [bank, ended] = [gate(), [] as string[]];
    const here = await office({
      workflows: [oneStep(task({ run: bank.pass }))],
      onCompleted: () => ended.push("completed"),
      onHeld: () => ended.push("held"),
    });
    await here.engine.start({ ...ref("a"), input: acme });
    await here.engine.send({ ...ref("a"), event: { type: "leave" } });
    bank.open();
    await here.pass();
    await here.engine.threads.retry({ ...asOperator("a"), action: "dismiss" });
    await here.pass();
    expect(ended).toEqual(["held", "completed"]);
  });

  test("as a failure, if it is deleted first", async () => {
    const codes: string[] = [];
    const here = await office({ workflows: [oneStep(approval())], onFailed: ({ code }) => codes.push(code) });
    await here.start("a");
    await here.engine.threads.delete(ref("a"));
    await here.pass();
    expect(codes).toEqual(["TERMINATED"]);
  });
});
