import { agent, agentTool, approval, type Identity, task, tool, workflow } from "@waystate/core";
import { sequential } from "@waystate/patterns";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { createMachine, setup } from "xstate";
import { z } from "zod";
import { drive } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { asOperator, inboxOf, own } from "../support/organisation.js";
import { adjuster, CASE, type Insurance, insurer, PEOPLE, SECRET } from "./insurer.js";

const { claimant, operator } = PEOPLE;
const comment = `Smells of ${SECRET}`;
type Insurer = Awaited<ReturnType<typeof insurer>>;

/** Every reply that the claimant can get about the thread, at every revision. */
async function allReplies({ call, get }: Insurer, who: Identity = claimant) {
  const { revision, interrupts } = await get().catch(() => ({ revision: 0, interrupts: [] }));
  const thread = "/claim/threads/t";
  const reads = [
    "/",
    "/claim/machine",
    "/claim/capabilities",
    "/-/inbox",
    "/-/threads",
    "/-/queues",
    "/claim/threads",
    thread,
    `${thread}/history`,
    `${thread}/audit`,
    `${thread}/allowed`,
  ];
  const replies = [
    ...reads.map((path) => call(who, `GET ${path}?user=claimant`)),
    ...Array.from({ length: revision }, (_, index) =>
      call(who, `GET ${thread}?user=claimant&revision=${index + 1}`),
    ),
    call(who, "POST /claim", { threadId: "t", messages: [] }),
    ...interrupts.flatMap(({ id }) => {
      const answer = { status: "resolved", payload: { approved: true, editedArgs: {} } };
      return who === claimant
        ? [
            call(who, `POST /-/inbox/${id}`, answer),
            call(who, "POST /claim", {
              threadId: "t",
              messages: [],
              resume: [{ interruptId: id, ...answer }],
            }),
          ]
        : [];
    }),
  ];
  return (await Promise.all(replies)).map(({ text }) => text).join("\n");
}

const ENDINGS: Record<string, (it: Insurer) => Promise<unknown>> = {
  "is declined": ({ answer }) => answer(adjuster("second"), { approved: false, comment }),
  "is withdrawn": async ({ server, get }) =>
    server.engine.inbox.answer({
      identity: claimant,
      interruptId: (await get()).interrupts[0]!.id,
      status: "cancelled",
    }),
  "is ended and deleted": async ({ server: { engine } }) => {
    await engine.threads.terminate({ ...CASE, identity: operator, reason: comment });
    await engine.threads.delete({ ...CASE, identity: operator });
  },
  "is held, and released with an output": async (it) => {
    const { engine } = it.server;
    await it.answer(adjuster("second"), { approved: true, comment });
    await engine.idle();
    expect(await allReplies(it)).not.toContain(SECRET);
    await engine.claims.free({ identity: operator, effect: "pay", key: `${SECRET}!`, reason: comment });
    await engine.threads.retry({ ...CASE, identity: operator, output: { receipt: SECRET }, comment });
  },
};

describe.for([{}, { pauseWithTools: true }])("with the options %j", (options) => {
  test.for(Object.keys(ENDINGS))("nothing private reaches the owner of a case that %s", async (ending) => {
    const it = await insurer({
      workflow: options,
      review: {
        approvers: { roles: ["adjuster"], count: 2 },
        data: z.object({ amount: z.number(), risk: z.string().describe(SECRET) }),
      },
      pay: () => Promise.reject(new Error(SECRET)),
    });
    const replies = [(await it.file()).text];
    await it.answer(adjuster("first"), {
      approved: true,
      comment,
      editedArgs: { amount: 10, risk: `${SECRET}!` },
    });
    replies.push(await allReplies(it));
    await ENDINGS[ending]!(it);
    await it.server.engine.idle();
    replies.push(await allReplies(it));

    expect(replies.join()).toContain("Pay this claim?");
    expect(replies.join()).not.toContain(SECRET);
    expect(await allReplies(it, operator)).toContain(comment);
  });
});

test("the owner sees the message, the votes and the outcome", async () => {
  const { server, file, answer } = await insurer({
    review: { approvers: { roles: ["adjuster"], count: 2 } },
  });
  const mine = { ...CASE, identity: claimant };
  await file();
  await answer(adjuster("first"), { approved: true, comment });
  const { interrupts, state } = await server.engine.threads.get(mine);
  expect(interrupts).toEqual([
    { id: expect.any(String), reason: "confirmation", message: "Pay this claim?" },
  ]);
  expect(state.$machine).toMatchObject({ waiting: [{ votes: 1, needed: 2 }] });
  await answer(adjuster("second"), { approved: false, comment });
  const entry = {
    action: "answer",
    at: expect.any(String),
    interruptId: interrupts[0]!.id,
    question: "Pay this claim?",
    status: "resolved",
    afterMessageId: expect.any(String),
  };
  expect((await server.engine.threads.audit(mine)).items).toEqual([
    { ...entry, by: "first", approved: true, result: "counted" },
    { ...entry, by: "second", approved: false, result: "settled" },
  ]);
});

test("an owner who is one of the approvers sees what they do", async () => {
  const review: Insurance["review"] = { approvers: { count: 2, allowRequester: true } };
  const { server, file, answer } = await insurer({ review });
  await file();
  await answer(adjuster("first"), { approved: true, comment: "Fine" });
  const mine = { ...CASE, identity: claimant };
  expect((await server.engine.threads.get(mine)).interrupts).toMatchObject([
    { metadata: { data: { risk: SECRET }, votes: [{ comment: "Fine" }] } },
  ]);
  expect((await server.engine.threads.audit(mine)).items).toMatchObject([{ payload: { comment: "Fine" } }]);
});

test("an owner to whom an edit has brought the approval reads no comment of the others", async () => {
  const it = await insurer({
    review: { approvers: ({ amount }) => (amount > 100 ? { roles: ["adjuster"] } : undefined) },
  });
  await it.file();
  await it.answer(PEOPLE.adjuster, {
    approved: true,
    comment: "Smells",
    editedArgs: { amount: 50, risk: "" },
  });
  const replies = await allReplies(it);
  expect([replies.includes('"amount":50'), replies.includes("Smells")]).toEqual([true, false]);
});

test("what an operator wrote before a thread became a case is withheld from then on", async () => {
  let isDown = true;
  const score = task({ run: () => (isDown ? Promise.reject(new Error("Down")) : undefined) });
  const machine = setup({
    actors: { score, review: approval({ approvers: { roles: ["finance"] } }) },
  }).createMachine({
    initial: "scoring",
    states: {
      scoring: { invoke: { src: "score", onDone: "reviewing" } },
      reviewing: { invoke: { src: "review" } },
    },
  });
  const thread = await drive(machine);
  await thread.send("claim");
  isDown = false;
  await thread.engine.threads.retry({ ...asOperator, comment });
  await thread.engine.idle();
  expect((await thread.engine.threads.audit(own)).items).toEqual([
    { action: "retry", by: "ops", at: expect.any(String), release: "rerun", code: "TASK_FAILED" },
  ]);
});

test("a private tool is named to its approvers and by verify, and never to the owner", async () => {
  const model = scriptedModel([{ toolCalls: [{ name: SECRET }] }]);
  const check = tool({
    description: "Check",
    private: true,
    approvers: { roles: ["finance"], count: 2 },
    run() {},
  });
  const clerk = (tools: object) => workflow(agent({ name: "flow", model, tools: tools as never }));
  const thread = await drive(clerk({ [SECRET]: check }));
  const { threads } = thread.engine;
  const inbox = inboxOf(thread, { user: "f1", roles: ["finance"] });
  const seen: unknown[] = [await thread.send("claim")];
  expect(await inbox.list()).toMatchObject([{ message: `Run ${SECRET}?` }]);
  await inbox.approve();
  seen.push(await threads.get(own), await threads.audit(own));
  await thread.restart(clerk({}));
  seen.push(await thread.run(), await thread.engine.threads.get(own));
  expect(JSON.stringify(seen)).not.toContain(SECRET);
  expect(await thread.engine.verify()).toMatchObject([
    { message: expect.stringMatching(/Put it back.*secret-7c1d/) },
  ]);
});

test("a stream that follows the run shows the owner nothing of the answer that started it", async () => {
  const bank = gate();
  const { server, call, file, answer } = await insurer({ pay: bank.pass });
  await file();
  await answer(PEOPLE.adjuster, { approved: true, comment });
  await bank.reached;
  const following = server.engine.run({
    workflow: "claim",
    identity: claimant,
    input: { threadId: "t", messages: [] },
  });
  const events = [(await following.next()).value, await call(claimant, "GET /claim/threads/t")];
  bank.open();
  for await (const event of following) events.push(event);
  expect(JSON.stringify(events)).toContain("booking");
  expect(JSON.stringify(events)).not.toContain(SECRET);
});

test.for(["approval", "task"])(
  "what the schema of a case's %s says of its input is left to the log",
  async (step) => {
    const strict = z.string().refine(() => false, SECRET);
    const review = approval({
      approvers: { roles: ["finance"] },
      ...(step === "approval" && { data: strict }),
    });
    const machine = setup({ actors: { review, pay: task({ input: strict, run() {} }) } }).createMachine({
      initial: "reviewing",
      states: {
        reviewing: { invoke: { src: "review", input: "", onDone: "paying" } },
        paying: { invoke: { src: "pay", input: "" } },
      },
    });
    const thread = await drive(machine);
    const first = await thread.send("pay");
    if (step === "task") await inboxOf(thread, { user: "f1", roles: ["finance"] }).approve();
    const seen = await thread.engine.threads.get(own);
    expect(seen.error?.code).toBe("INVALID_ACTOR_INPUT");
    expect(JSON.stringify([first, seen, await thread.run()])).not.toContain(SECRET);
    expect(thread.errors).toMatchObject([{ cause: { message: expect.stringContaining(SECRET) } }]);
  },
);

describe("an approver's comment on a call", () => {
  const approvers = { roles: ["finance"] };

  /** The model repeats to the user all that it is told. */
  async function declined(
    gated: Parameters<typeof agent>[0]["tools"],
    answer: object = { status: "resolved" },
  ) {
    const model = scriptedModel([
      { toolCalls: [{ name: "pay", args: { request: "50" } }] },
      ({ messages }) => JSON.stringify(messages),
    ]);
    const thread = await drive(agent({ name: "clerk", model, tools: gated }));
    await thread.send("pay");
    const identity = { user: "f1", roles: ["finance"] };
    const [item] = await inboxOf(thread, identity).list();
    await thread.engine.inbox.answer({
      identity,
      interruptId: item!.id,
      status: "resolved",
      ...answer,
      payload: { approved: false, comment },
    });
    await thread.engine.idle();
    model.assertDone();
    return JSON.stringify([await thread.run(), await thread.engine.threads.audit(own)]);
  }
  const pay = { description: "Pay", input: z.object({ request: z.string() }), approvers, run() {} };

  test("reaches neither the user nor the model", async () => {
    const seen = await declined({ pay: tool(pay) });
    expect(seen).toContain("An approver declined this call");
    expect(seen).not.toContain(SECRET);
  });

  test("reaches both if the confirmation publishes it", async () => {
    const confirmation = { declined: (args: { comment?: string }) => `No: ${args.comment}` };
    const seen = await declined({ pay: tool({ ...pay, confirmation }) });
    expect(seen).toContain(`No: ${comment}`);
    expect(seen).toContain(`Comment: ${comment}`);
  });

  test("stays private when it stops a pattern that is a tool", async () => {
    const writer = agent({ name: "writer", model: scriptedModel(() => "Draft") });
    const line = sequential({
      name: "line",
      agents: [writer],
      review: { after: ["writer"], approvers },
    });
    const seen = await declined({ pay: agentTool(line, { description: "Write" }) }, { status: "cancelled" });
    expect(seen).toContain("It stopped part-way");
    expect(seen).not.toContain(SECRET);
  });
});

test("a reviewer's feedback goes to the pattern's author, and not to the owner", async () => {
  const model = scriptedModel(["First", "Second"]);
  const line = sequential({
    name: "line",
    agents: [agent({ name: "writer", model })],
    review: { after: ["writer"], approvers: { roles: ["finance"] } },
  });
  const thread = await drive(line);
  await thread.send("write");
  await inboxOf(thread, { user: "f1", roles: ["finance"] }).answer({ approved: false, comment });
  expect(JSON.stringify(model.requests[1])).toContain(SECRET);
  const { threads } = thread.engine;
  const { items } = await threads.history(own);
  const past = await Promise.all(items.map(({ revision }) => threads.get({ ...own, revision })));
  expect(JSON.stringify([await thread.run(), past, await threads.audit(own)])).not.toContain(SECRET);
  expect(JSON.stringify(await threads.audit(asOperator))).toContain(SECRET);
});

test("an unknown workflow's error names none that is restricted", async () => {
  const payroll = workflow(createMachine({ id: "payroll" }), { access: { roles: ["hr"] } });
  const { server, call } = await insurer();
  await server.restart([...server.engine.workflows, payroll]);
  expect((await call(claimant, "GET /nope/machine")).text).toContain("The workflows are: claim.");
});
