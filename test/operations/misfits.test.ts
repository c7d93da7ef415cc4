import {
  agent,
  approval,
  memoryStore,
  type Migrate,
  type Store,
  task,
  workflow,
  type WorkflowOptions,
} from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { type AnyStateMachine, setup } from "xstate";
import { z } from "zod";
import { connect } from "../support/client.js";
import { drive, published } from "../support/drive.js";
import { inboxOf, own } from "../support/organisation.js";
import { DAY } from "../support/payment.js";
import { serve } from "../support/serve.js";

const finance = { user: "f1", roles: ["finance"] };
const review = approval({ approvers: { roles: ["finance"] } });
const log = task({ run() {} });
const asking = (src = "review") => ({ invoke: { id: "asking", src, onDone: "#done" } });

function chart(states: object, actors: object = { review, log }) {
  const initial = Object.keys(states)[0];
  return setup({ actors: actors as Record<string, never> }).createMachine({
    context: { amount: 50 },
    initial,
    states: { ...states, done: { id: "done", type: "final" } },
  } as never);
}
const first = chart({ reviewing: asking() });
const parentOf = (desk: AnyStateMachine) => chart({ working: asking("desk") }, { desk });

async function deployed(before: AnyStateMachine, after: AnyStateMachine, options?: WorkflowOptions<object>) {
  const thread = await drive(before);
  await thread.send("Pay the printer");
  await thread.restart(published(after, options));
  return thread;
}

/** Each migration does what the message says, and no more. */
const CHANGES: Record<
  string,
  { from?: AnyStateMachine; to: AnyStateMachine; options?: object; says: string; migrate?: Migrate }
> = {
  "a renamed state": {
    to: chart({ checking: asking() }),
    says: 'set stored.value, where it is "reviewing", to the state that has taken its place (there are now: checking, done)',
    migrate: (stored) => void (stored.value = "checking"),
  },
  "a renamed state of a child": {
    from: parentOf(first),
    to: parentOf(chart({ checking: asking() })),
    says: 'set stored.children["asking"].value, where it is "reviewing"',
    migrate: (stored) => void (stored.children!.asking!.value = "checking"),
  },
  "new inner states": {
    to: chart({ reviewing: { ...asking(), initial: "fresh", states: { fresh: {} } } }),
    says: 'set stored.value, where it is "reviewing", to {"reviewing":"fresh"}',
    migrate: (stored) => void (stored.value = { reviewing: "fresh" }),
  },
  "an invoke that has moved into a new inner state": {
    to: chart({ reviewing: { initial: "fresh", states: { fresh: asking() } } }),
    says: "such as a new inner one, set stored.value to that",
    migrate: (stored) => void (stored.value = { reviewing: "fresh" }),
  },
  "a renamed actor": {
    to: chart({ reviewing: asking("check") }, { check: review }),
    says: `set stored.children["asking"].src to that actor's new name`,
    migrate: (stored) => void (stored.children!.asking!.src = "check"),
  },
  "a new invoke": {
    to: chart({ reviewing: { invoke: [asking().invoke, { id: "logging", src: "log" }] } }),
    says: 'set stored.stopped to ["logging"]',
    migrate: (stored) => void (stored.stopped = ["logging"]),
  },
  "a delay that is gone": {
    from: chart({ reviewing: { ...asking(), after: { [DAY]: "done" } } }),
    to: first,
    says: "Its migrate need change nothing",
  },
  "a new field of context": {
    to: first,
    options: { context: z.object({ cents: z.number() }) },
    says: "set stored.context.cents to what the schema asks for",
    migrate: (stored) => void (stored.context.cents = 5000),
  },
  "a new field with a default, which the machine would not get": {
    to: first,
    options: { context: z.object({ amount: z.number(), currency: z.string().default("EUR") }) },
    says: "set stored.context.currency to",
    migrate: (stored) => void (stored.context.currency = "EUR"),
  },
};

test.for(Object.keys(CHANGES))(
  "after %s, the thread is read, is not offered, and is mended as its message says",
  async (name) => {
    const { from = first, to, options, says, migrate } = CHANGES[name]!;
    const thread = await deployed(from, to, options);
    const { threads } = thread.engine;
    const error = { code: "THREAD_INCOMPATIBLE", message: expect.stringContaining(says) };
    const messages = [{ content: "Pay the printer" }];
    expect(await thread.engine.verify()).toMatchObject([error]);
    expect(await threads.get(own)).toMatchObject({ error, messages });
    expect(await threads.get({ ...own, revision: 1 })).toMatchObject({ messages });
    expect(await thread.run()).toMatchObject({ error, messages });
    expect([(await threads.history(own)).items.length > 0, await inboxOf(thread, finance).list()]).toEqual([
      true,
      [],
    ]);

    await thread.restart(published(to, { ...options, version: 2, migrate }));
    await inboxOf(thread, finance).approve();
    expect((await thread.run()).value).toBe("done");
  },
);

test("after a rollback, a thread of the later version is read whole, and waits for that version", async () => {
  const two = chart({ checking: asking() });
  const thread = await drive(published(two, { version: "1.10" }));
  await thread.send("Pay the printer");
  await thread.engine.inbox.answer({
    identity: own.identity,
    interruptId: (await inboxOf(thread, finance).list())[0]!.id,
    status: "cancelled",
  });
  await thread.engine.idle();
  await thread.restart(published(first, { version: "1.9" }));
  const { threads } = thread.engine;
  expect(await threads.get(own)).toMatchObject({
    messages: [{ content: "Pay the printer" }],
    status: "held",
  });
  expect((await threads.audit(own)).items).toMatchObject([{ action: "answer" }]);
  expect(await thread.engine.verify()).toMatchObject([
    { message: expect.stringContaining("Deploy version 1.10 again") },
  ]);
});

test("a state function that throws on old context hides no message", async () => {
  const thread = await deployed(first, first, {
    state: (context) => (context as { payer: { name: object } }).payer.name,
  });
  expect(await thread.engine.threads.get(own)).toMatchObject({
    error: { code: "WORKFLOW_FAILED" },
    messages: [{}],
  });
});

test("the official client reloads a misfit's conversation, and keeps a message that was not taken", async () => {
  const server = await serve(published(first));
  await connect(server.url).send("Pay the printer");
  await server.restart(published(chart({ checking: asking() })));
  const page = connect(server.url);
  expect([(await page.run()).error?.code, (await page.send("Hello?")).error?.code]).toEqual(
    Array(2).fill("THREAD_INCOMPATIBLE"),
  );
  expect(page.agent.messages.map(({ content }) => content)).toEqual(["Pay the printer", "Hello?"]);
});

describe("a context schema", () => {
  test("changes nothing, and tells only verify what it says of private values", async () => {
    const thread = await deployed(first, first, { context: z.object({}) });
    expect((await thread.run()).state.amount).toBe(50);
    await thread.restart(
      published(first, { context: z.object({ amount: z.number().max(9, "50 is too much") }) }),
    );
    expect(JSON.stringify([await thread.run(), await thread.engine.threads.get(own)])).not.toContain(
      "too much",
    );
    expect(await thread.engine.verify()).toMatchObject([
      { message: expect.stringContaining("context.amount: 50 is too much") },
    ]);
  });

  test("of an agent is about its state", async () => {
    const chat = (context: z.ZodType) =>
      workflow(agent({ name: "flow", model: scriptedModel(() => "Hi") }), {
        initialState: { steps: [] },
        context,
      });
    const thread = await drive(chat(z.strictObject({ steps: z.array(z.string()) })));
    await thread.send("one");
    expect((await thread.send("two")).text).toBe("Hi");
    await thread.restart(chat(z.object({ plan: z.string() })));
    expect((await thread.send("three")).error?.message).toContain("stored.context.shared.plan");
  });

  test("must be a schema, and a synchronous one", async () => {
    await expect(drive(published(first, { context: { amount: z.number() } as never }))).rejects.toThrow(
      /Standard Schema/,
    );
    const thread = await deployed(first, first, { context: z.object({}).refine(async () => true) });
    expect(await thread.engine.verify()).toMatchObject([
      { message: expect.stringContaining("asynchronous") },
    ]);
  });
});

test("an inbox passes over any number of misfits, a bounded number at a time", async () => {
  const thread = await drive(first);
  for (let index = 0; index < 600; index++) await thread.send("old", { threadId: `old ${index}` });
  await thread.restart(published(chart({ checking: asking() })));
  await thread.send("new");
  const { items, next } = await thread.engine.inbox.list({ identity: finance });
  expect([items, await thread.engine.inbox.list({ identity: finance, cursor: next })]).toEqual([
    [],
    { items: [expect.objectContaining({ threadId: "thread" })] },
  ]);
});

test.for(["every record", "the checkpoint"])(
  "a newer format in %s of one thread costs only that thread",
  async (where) => {
    const inner = memoryStore();
    const newer = <T>(part: T): T =>
      JSON.parse(JSON.stringify(part).replaceAll(/(^|"){\\"format\\":\d+/g, '$1{\\"format\\":99'));
    const store: Store = {
      ...inner,
      commit: (commit) =>
        inner.commit(
          !commit.key.threadId.startsWith("newer")
            ? commit
            : where === "every record"
              ? newer(commit)
              : { ...commit, checkpoint: newer(commit.checkpoint) },
        ),
    };
    const told: string[] = [];
    const finishing = (states: object) =>
      published(
        chart({
          choosing: {
            always: [
              {
                guard: ({ event }: never) => (event as { input: { text: string } }).input.text === "end",
                target: "done",
              },
              "reviewing",
            ],
          },
          ...states,
        }),
      );
    const thread = await drive(finishing({ reviewing: asking() }), {
      store,
      retentionMs: DAY,
      onInterrupt: ({ threadId }) => told.push(threadId),
    });
    for (const name of ["newer", "usual"])
      for (const text of ["ask", "end"]) await thread.send(text, { threadId: `${name} ${text}` });
    await thread.restart(finishing({ reviewing: { ...asking(), after: { [3 * DAY]: "done" } } }));
    await thread.advance(2 * DAY);

    const { threads } = thread.engine;
    expect(await inboxOf(thread, finance).list()).toMatchObject([{ threadId: "usual ask" }]);
    expect(told).toContain("usual ask");
    expect((await threads.list(own)).items.map(({ threadId }) => threadId)).toEqual([
      "usual ask",
      "newer end",
      "newer ask",
    ]);
    expect(await thread.engine.verify()).toMatchObject([
      { code: "FORMAT_TOO_NEW" },
      { code: "FORMAT_TOO_NEW" },
    ]);
    await thread.advance(DAY);
    expect((await threads.get({ ...own, threadId: "usual ask" })).status).toBe("finished");
  },
);
