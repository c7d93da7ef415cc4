import assert from "node:assert/strict";
import type { Identity, ThreadStatus } from "@waystate/core";
import { type Application, approver, operator, type StoredThread } from "./application.js";
import { PICTURE } from "./workflows.js";

type Step = (thread: StoredThread, application: Application) => Promise<unknown>;

/** One stored thread: how it was left, how it is taken up again, and what must come of that. */
export interface Case {
  threadId?: string;
  /** Default: one message. */
  leave?: Step;
  /** Default `"waiting"`. */
  leftAs?: ThreadStatus;
  /** Default: a yes. `"by itself"` is for a thread that the engine takes up with no client. */
  resume?: Step | "by itself";
  /** The models that are called on the way. One that had finished is not. */
  asked?: string[];
  paid?: number;
  /** What is said last. Default "Paid". */
  says?: string;
  /** Default `"finished"`. */
  endsAs?: ThreadStatus;
}

export const OPENING = "Pay 50 € – «merci» 🧾";

const paidByAgent: Case = { asked: ["payer"], paid: 50 };
const approved: Step = async (thread) => {
  await thread.send(OPENING);
  await thread.answer();
};
const hanging: Step = (thread, { world }) =>
  new Promise<void>((resolve) => {
    world.onHang = resolve;
    void thread.send(OPENING, { runId: "hanging" });
  });

async function vote({ engine }: Application, user: string, editedArgs?: object) {
  const identity = approver(user);
  const [item] = (await engine.inbox.list({ identity })).items;
  const payload = { approved: true, editedArgs };
  await engine.inbox.answer({ identity, interruptId: item!.id, status: "resolved", payload });
}

async function sayYes({ engine }: Application, identity: Identity, workflow: string) {
  const [item] = (await engine.inbox.list({ identity, workflow })).items;
  const payload = { approved: true };
  await engine.inbox.answer({ identity, interruptId: item!.id, status: "resolved", payload });
}

const pay: Step = async ({ ref }, { engine }) => {
  await engine.send({ ...ref, event: { type: "pay" } });
  await engine.idle();
};

/** By workflow. Those that resume by themselves come last, so that the writer stops before they can. */
export const cases: Record<string, Case> = {
  finished: {
    leave: approved,
    leftAs: "finished",
    resume: (thread) => thread.send("Thanks"),
    says: "This conversation has ended. Please start a new one.",
  },
  approval: { resume: (thread) => thread.answer({ approved: true, editedArgs: { amount: 20 } }), paid: 20 },
  expiring: { paid: 50 },
  votes: {
    async leave(thread, application) {
      await thread.send(OPENING);
      await vote(application, "first", { amount: 40 });
    },
    resume: (_, application) => vote(application, "second"),
    paid: 40,
  },
  held: {
    leave: approved,
    leftAs: "held",
    resume: ({ ref }, { engine }) =>
      engine.threads.retry({
        ...ref,
        identity: operator,
        user: ref.identity.user,
        action: "output",
        output: 1,
      }),
  },
  forked: {
    threadId: "fork",
    async leave(_, { engine, thread }) {
      const original = thread("forked");
      await original.send(OPENING);
      await engine.threads.fork({ ...original.ref, newThreadId: "fork" });
    },
    leftAs: "parked",
    paid: 50,
  },
  sleeping: { resume: (thread) => thread.run(), says: OPENING, endsAs: "waiting" },
  failed: {
    leftAs: "failed",
    resume: (thread) => thread.send("Again"),
    asked: ["failed"],
    says: "Recovered",
  },
  ask: { resume: (thread) => thread.answer({ seat: "12A" }), says: '{"seat":"12A"}' },
  decide: {
    async leave(thread, application) {
      await hanging(thread, application);
      await application.engine.cancel({ ...thread.ref, runId: "hanging" });
    },
    leftAs: "parked",
    resume: ({ ref }, { engine }) => engine.threads.retry(ref),
    asked: ["chooser"],
    says: '{"type":"ship"}',
  },
  remote: { paid: 50, says: '"Paid"' },
  tool: { ...paidByAgent, leave: (thread) => thread.send(OPENING, { state: { note: "Urgent" } }) },
  "tool-as-call": { ...paidByAgent, resume: (thread) => thread.result('{"approved":true}') },
  "frontend-tool": {
    leave: (thread) =>
      thread.send(OPENING, { tools: [{ name: "locate", description: "Where", parameters: {} }] }),
    resume: (thread) => thread.result("Here"),
    asked: ["frontend-tool"],
  },
  "agent-tool": { asked: ["payer", "agent-tool"], paid: 50 },
  sequential: paidByAgent,
  review: { asked: ["last"], says: "Said by last" },
  concurrent: paidByAgent,
  "map-each": paidByAgent,
  handoff: { ...paidByAgent, endsAs: "waiting" },
  "group-chat": paidByAgent,
  magentic: { asked: ["payer", "manager", "manager"], paid: 50, says: "Paid, says the manager" },
  "plan-review": { asked: ["manager", "payer", "manager", "manager"], says: "Paid, says the manager" },
  granted: { leave: approved, resume: pay, paid: 50, endsAs: "waiting" },
  claimed: {
    leave: (thread, application) => approved(thread, application).then(() => pay(thread, application)),
    resume: (thread, application) => thread.answer().then(() => pay(thread, application)),
    says: "Paid before",
  },
  parent: {
    resume: ({ ref }, application) => sayYes(application, ref.identity, "child"),
    paid: 50,
    says: "The child has paid",
  },
  delegated: {
    async leave(thread, { engine }) {
      await thread.send(OPENING);
      const identity = { user: "treasurer", tenant: "shop", roles: ["treasury"] };
      const [item] = (await engine.inbox.list({ identity })).items;
      await engine.inbox.delegate({ identity, interruptId: item!.id, to: "deputy" });
    },
    resume: (_, application) => sayYes(application, { user: "deputy", tenant: "shop" }, "delegated"),
    paid: 50,
  },
  listed: {
    leave: ({ ref }, { engine }) => engine.start(ref),
    async resume(thread, { engine }) {
      const identity = { user: "clerk", tenant: "shop", roles: ["payables"] };
      const where = { amount: { gte: 50 } };
      const byField = await engine.threads.list({ workflow: "listed", identity, user: "*", where });
      const byWord = await engine.threads.search({ identity, user: "*", text: "muller" });
      for (const { items } of [byField, byWord])
        assert.deepEqual(
          items.map(({ title }) => title),
          ["Invoice from Müller"],
        );
      await thread.answer();
    },
    paid: 50,
  },
  viewer: {
    leave(thread) {
      const source = { type: "data", mimeType: "image/png", value: PICTURE } as const;
      return thread.run({
        messages: [{ id: "picture", role: "user", content: [{ type: "image", source }] }],
      });
    },
    leftAs: "finished",
    resume: (thread) => thread.send("Look again"),
    asked: ["viewer"],
    says: "Seen",
  },
  summariser: {
    async leave(thread) {
      for (const text of ["word ".repeat(500), "word ".repeat(500), OPENING]) await thread.send(text);
    },
    leftAs: "finished",
    resume: (thread) => thread.send("What was said?"),
    asked: ["summariser"],
    says: "Remembered",
  },
  overdue: { resume: "by itself", says: "Awake" },
  reconciled: { leave: hanging, leftAs: "running", resume: "by itself", says: '"Found"' },
  running: { leave: hanging, leftAs: "running", resume: "by itself", says: "Recovered" },
};
