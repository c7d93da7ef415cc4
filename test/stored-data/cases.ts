import type { ThreadStatus } from "@waystate/core";
import { type Application, approver, operator, type StoredThread } from "./application.js";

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
  overdue: { resume: "by itself", says: "Awake" },
  running: { leave: hanging, leftAs: "running", resume: "by itself", says: "Recovered" },
};
