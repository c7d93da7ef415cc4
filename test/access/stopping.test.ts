import { agent, approval, type EngineOptions, modelFailure, task, type WaystateEvent } from "@waystate/core";
import { collectRun, scriptedModel } from "@waystate/testing";
import { expect, test } from "vitest";
import { setup } from "xstate";
import { drive } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { asOperator, inboxOf, own, requester } from "../support/organisation.js";

const FORBIDDEN = { code: "FORBIDDEN" };
const finance = { user: "f1", roles: ["finance"] };

/**
 * A case in which the owner can chat beside the review. After the yes, their next message has it paid and booked. After
 * a withdrawal, a model writes to say so.
 */
async function aCase({ pays = "at once", ...options }: Partial<EngineOptions> & { pays?: string } = {}) {
  const [reply, bank] = [gate<string>(), gate()];
  const done: string[] = [];
  const machine = setup({
    types: { events: {} as WaystateEvent | { type: "chase" } },
    actors: {
      review: approval({ approvers: { roles: ["finance"] } }),
      clerk: agent({ name: "clerk", model: scriptedModel(reply.pass) }),
      look: task({ readOnly: true, run() {} }),
      pay: task({ run: () => (done.push("paid"), bank.pass()) }),
      book: task({ run: () => void done.push("booked") }),
    },
  }).createMachine({
    type: "parallel",
    states: {
      claim: {
        initial: "reviewing",
        states: {
          reviewing: {
            invoke: { src: "review", onDone: pays === "at once" ? "paying" : "agreed", onError: "closing" },
          },
          agreed: { on: { "user.message": "paying" } },
          paying: { invoke: { src: "pay", onDone: "booking" } },
          booking: { invoke: { src: "book", onDone: "closed" } },
          closing: { invoke: { src: "clerk", onDone: "closed" } },
          closed: {},
        },
      },
      chat: {
        initial: "idle",
        on: { chase: {} },
        after: { 60_000: {} },
        states: {
          idle: {
            on: { "user.message": { guard: ({ event }) => event.text === "news?", target: "looking" } },
          },
          looking: { invoke: { src: "look", onDone: "replying" } },
          replying: { invoke: { src: "clerk", onDone: "idle" } },
        },
      },
    },
  });
  const thread = await drive(machine, options as object);
  await thread.send("claim");
  const start = (content: string, more = {}) =>
    thread.engine.run({
      workflow: "flow",
      identity: requester,
      ...more,
      input: { threadId: "thread", runId: content, messages: [{ id: content, role: "user", content }] },
    });
  const cancel = (runId: string, who: object = own) => thread.engine.cancel({ ...own, ...who, runId });
  const status = async () => (await thread.engine.threads.get(own)).status;
  return { thread, reply, bank, done, start, cancel, status, approver: inboxOf(thread, finance) };
}

test("the owner stops a reply to their own message, and the case goes on", async () => {
  const { reply, bank, done, start, cancel, approver } = await aCase();
  const run = collectRun(start("news?"));
  await reply.reached;
  expect(await cancel("news?")).toBe(true);
  await run;
  reply.open("Soon");
  bank.open();
  await approver.approve();
  expect(done).toEqual(["paid", "booked"]);
});

type Case = Awaited<ReturnType<typeof aCase>>;
const MEANWHILE: Record<string, (it: Case) => Promise<unknown>> = {
  "an approver's answer": async ({ thread, approver }) =>
    thread.engine.inbox.answer({
      identity: finance,
      interruptId: (await approver.list())[0]!.id,
      status: "resolved",
      payload: { approved: true },
    }),
  "an event": ({ thread }) => thread.engine.send({ ...own, event: { type: "chase" } }),
  "a timer": ({ thread }) => thread.clock.advance(60_000, () => new Promise(setImmediate)),
};

test.for(Object.keys(MEANWHILE))("the owner cannot stop a reply's run once it has taken %s", async (what) => {
  const it = await aCase({ pays: "later" });
  const run = collectRun(it.start("news?"));
  await it.reply.reached;
  await MEANWHILE[what]!(it);
  await expect(it.cancel("news?")).rejects.toMatchObject(FORBIDDEN);
  expect(await it.cancel("news?", asOperator)).toBe(true);
  await run;
});

test("the owner cannot stop what follows from their withdrawal", async () => {
  const { thread, reply, cancel, approver } = await aCase();
  const run = thread.run({
    runId: "r",
    resume: [{ interruptId: (await approver.list())[0]!.id, status: "cancelled" }],
  });
  await reply.reached;
  await expect(cancel("r")).rejects.toMatchObject(FORBIDDEN);
  reply.open("Withdrawn");
  expect((await run).value).toMatchObject({ claim: "closed" });
});

const STOPS: Record<string, (it: Case, events: ReturnType<Case["start"]>) => Promise<unknown>> = {
  "a cancel": ({ cancel }) => expect(cancel("pay")).rejects.toMatchObject(FORBIDDEN),
  "hanging up, with cancelOnDisconnect": async (_, events) => events.return?.(),
  "hanging up and writing again": async ({ thread }, events) => {
    await events.return?.();
    await expect(thread.send("stop")).rejects.toMatchObject({ code: "THREAD_BUSY" });
  },
};

test.for(Object.keys(STOPS))(
  "%s does not come between a payment that the owner's message set off and its booking",
  async (how) => {
    const it = await aCase({ pays: "later" });
    await it.approver.approve();
    const events = it.start("pay", { cancelOnDisconnect: how.includes("cancelOnDisconnect") });
    await it.bank.reached;
    await STOPS[how]!(it, events);
    await new Promise(setImmediate);
    it.bank.open();
    await it.thread.engine.idle();
    expect([it.done, await it.status()]).toEqual([["paid", "booked"], "waiting"]);
  },
);

test("a cancel that was allowed during the reply is refused if a timer has fired by the time that it arrives", async () => {
  const deciding = gate();
  const authorize: EngineOptions["authorize"] = async ({ action, allowed }) => {
    if (action === "cancel") await deciding.pass();
    return allowed;
  };
  const it = await aCase({ authorize });
  const run = collectRun(it.start("news?"));
  await it.reply.reached;
  const cancelling = it.cancel("news?");
  await deciding.reached;
  await MEANWHILE["a timer"]!(it);
  deciding.open();
  await expect(cancelling).rejects.toMatchObject(FORBIDDEN);
  it.reply.open("Soon");
  expect((await run).text).toBe("Soon");
});

test("authorize can let the owner stop a case", async () => {
  const it = await aCase({
    pays: "later",
    authorize: ({ action, allowed }) => allowed || action === "cancel",
  });
  await it.approver.approve();
  const run = collectRun(it.start("pay"));
  await it.bank.reached;
  expect(await it.cancel("pay")).toBe(true);
  it.bank.open();
  await run;
  expect([it.done, await it.status()]).toEqual([["paid"], "parked"]);
});

/** A case that has been agreed, and then goes on as `states` say. */
async function agreed(states: object, actors: object, options = {}) {
  const review = approval({ approvers: { roles: ["finance"] } });
  const machine = setup({ actors: { review, ...actors } }).createMachine({
    initial: "reviewing",
    states: {
      reviewing: { invoke: { src: "review", onDone: "agreed" } },
      ...states,
      closed: { id: "closed", type: "final" },
    },
  });
  const thread = await drive(machine, options);
  await thread.send("claim");
  await inboxOf(thread, finance).approve();
  return { thread, status: async () => (await thread.engine.threads.get(own)).status };
}

test.for([
  [{ on: { settled: "closed", "user.message": "chatting" } }, false],
  [{ on: { "user.message": "chatting" }, after: { 60_000: "closed" } }, false],
  [{ on: { "user.message": "chatting" } }, true],
] as const)(
  "whether the owner may stop a reply for which the machine has left %j: %s",
  async ([state, may]) => {
    const reply = gate<string>();
    const clerk = agent({ name: "clerk", model: scriptedModel(reply.pass) });
    const { thread } = await agreed(
      { agreed: state, chatting: { invoke: { src: "clerk", onDone: "agreed" } } },
      { clerk },
    );
    const run = thread.send("news?", { runId: "r" });
    await reply.reached;
    expect(await thread.engine.cancel({ ...own, runId: "r" }).catch(({ code }) => code)).toBe(
      may || "FORBIDDEN",
    );
    reply.open("Soon");
    await run;
  },
);

test("a message from the owner does not end the retries of a case's model call", async () => {
  let isDown = true;
  const clerk = agent({
    name: "clerk",
    model: scriptedModel(() => (isDown ? new Error("Hung up") : "Dear claimant")),
  });
  const { thread, status } = await agreed(
    { agreed: { invoke: { src: "clerk", onDone: "closed" } } },
    { clerk },
  );
  await thread.send("news?");
  isDown = false;
  await thread.advance(60_000);
  expect(await status()).toBe("finished");
});

test("the owner cannot use up the retries of a case's effect", async () => {
  let isDown = true;
  const reverse = task({
    idempotent: true,
    run: () => (isDown ? Promise.reject(new Error("Down")) : undefined),
  });
  const { thread, status } = await agreed(
    { agreed: { invoke: { src: "reverse", onDone: "closed" } } },
    { reverse },
  );
  for (let count = 0; count < 40; count++) await thread.send("again");
  isDown = false;
  await thread.advance(1000);
  expect(await status()).toBe("finished");
});

test("a reply that fails is the owner's to try again, and holds no case", async () => {
  const clerk = agent({
    name: "clerk",
    model: scriptedModel(() => modelFailure(new Error("No"), { kind: "lasting" })),
  });
  const chat = {
    initial: "idle",
    on: { settled: "#closed" },
    states: {
      idle: { on: { "user.message": "chatting" } },
      chatting: { invoke: { src: "clerk", onDone: "idle" } },
    },
  };
  const { thread, status } = await agreed({ agreed: chat }, { clerk });
  for (const text of ["news?", "hello?"]) await thread.send(text);
  expect(await status()).toBe("failed");
});

test("a thread stays a case after its approval has ended, at any revision, and so does its fork", async () => {
  const { thread, reply, approver } = await aCase();
  reply.open("No");
  await approver.answer({ approved: false });
  await thread.restart();
  const { threads } = thread.engine;
  await expect(threads.fork({ ...own, revision: 1 })).rejects.toMatchObject(FORBIDDEN);
  await expect(threads.delete(own)).rejects.toMatchObject(FORBIDDEN);
  const copy = await threads.fork(asOperator);
  await expect(threads.delete({ ...own, ...copy })).rejects.toMatchObject(FORBIDDEN);
});

test.for([
  [undefined, false],
  [{ users: ["tester"], allowRequester: true }, false],
  [{ users: ["tester", "f1"], allowRequester: true }, true],
  [{ allowRequester: true }, true],
] as const)("with the approvers %j, it is a case: %s", async ([approvers, isCase]) => {
  const review = approval({ approvers: structuredClone(approvers) as never });
  const thread = await drive(setup({ actors: { review } }).createMachine({ invoke: { src: "review" } }));
  await thread.send("claim");
  expect(
    await thread.engine.threads.delete(own).then(
      () => false,
      ({ code }) => code === "FORBIDDEN",
    ),
  ).toBe(isCase);
});
