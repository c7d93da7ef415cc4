import type { Answer, Question } from "./questions.js";
import type { Order } from "./workflow.js";
import { stateOf, type Thread, type World } from "./world.js";

/** Does something to a thread, and returns the names under which to count it if it took effect. */
export type Step = (world: World, thread: Thread) => Promise<string | string[] | false>;

function newOrder(world: World, thread: Thread): Order {
  const { random, hostile, version } = world;
  const number = world.nextNumber();
  const idle = (["a", "b"] as const).filter((lane) => stateOf(thread).includes(`"${lane}":"idle"`));
  return {
    lane: version.layout === "parallel" && idle.length > 0 ? random.pick(idle) : "a",
    // Few invoices, so that threads compete for them.
    payment: { invoice: `I${hostile ? random.below(2) : number}`, amount: 100 + 10 * number },
    waits: random.pick(["nowhere", "nowhere", "ready", "armed"] as const),
  };
}

async function say(world: World, thread: Thread, content: string) {
  const messages = [{ id: `m${world.nextNumber()}`, role: "user" as const, content }];
  thread.takenOver ||= thread.seen?.status === "running";
  return (
    (await world.run(`${thread.threadId}: say ${content}`, thread, { messages })) === "taken" && "message"
  );
}

export async function send(world: World, thread: Thread, event: { type: string; order?: Order }) {
  const receipt = await world.call(`${thread.threadId}: send ${JSON.stringify(event)}`, (engine) =>
    engine.send({ ...world.asOwner(thread), event }),
  );
  return receipt === "taken" && `event ${event.type}`;
}

export const order: Step = (world, thread) => {
  const next = newOrder(world, thread);
  if (!thread.seen || world.random.below(2)) return say(world, thread, JSON.stringify(next));
  return send(
    world,
    thread,
    world.hostile && world.random.below(2) ? { type: "AGAIN" } : { type: "ORDER", order: next },
  );
};

export const go: Step = (world, thread) =>
  world.random.below(3) ? send(world, thread, { type: "GO" }) : say(world, thread, "go");

export const leave: Step = (world, thread) =>
  send(world, thread, { type: stateOf(thread) === '"idle"' ? "CLOSE" : "ABORT" });

/** Sends an answer, and tells the oracle. */
async function answerTo(world: World, thread: Thread, question: Question): Promise<string[]> {
  const { random, version, journal } = world;
  const kind = random.pick(["yes", "yes", "yes", "yes", "yes", "edit", "edit", "no", "cancel"] as const);
  const isAsk = question.approval === "question";
  const needsTwo = version.quorum === 2 && !isAsk;
  const user = random.below(12) ? random.pick(needsTwo ? ["owner", "ann", "bob"] : ["owner"]) : "outsider";
  const edit =
    kind === "edit" && !isAsk ? { ...question.data, amount: 105 + 10 * world.nextNumber() } : undefined;
  const entry = {
    interruptId: question.id,
    ...(kind === "cancel"
      ? { status: "cancelled" as const }
      : { status: "resolved" as const, payload: { approved: kind !== "no", editedArgs: edit } }),
  };
  const route = user === "owner" && random.below(2) ? "resume" : "inbox";
  const line = `${thread.threadId}: ${user} by ${route} ${JSON.stringify(entry)}`;
  const identity = { user, tenant: thread.tenant, roles: user === "outsider" ? [] : ["finance"] };
  const sent: Omit<Answer, "receipt"> = {
    user,
    entitled: user !== "outsider",
    yes: kind === "yes" || kind === "edit",
    edit,
    time: world.server.time.now(),
    position: journal.lines.length,
  };
  const receipt = await (route === "resume"
    ? world.run(line, thread, { resume: [JSON.parse(JSON.stringify(entry))] })
    : world.call(line, (engine) => engine.inbox.answer({ identity, ...JSON.parse(JSON.stringify(entry)) })));

  const { decided, due } = question;
  world.questions.answered(question, { ...sent, receipt });
  if (receipt === "unsure") return ["answer unacknowledged"];
  if (receipt === "taken") return [isAsk ? "answer to a question" : `${kind} by ${route}`];
  if (!sent.entitled) return ["outsider refused"];
  return decided
    ? [`repeat refused by ${route}`]
    : sent.time > due
      ? [`late answer refused by ${route}`]
      : [];
}

export const answer: Step = async (world, thread) => {
  const open = thread.seen?.interrupts ?? [];
  return open.length > 0 && answerTo(world, thread, world.questions.all.get(world.random.pick(open).id)!);
};

/** Answers any question that the thread has ever shown. */
export const answerAgain: Step = async (world, thread) => {
  const shown = [...world.questions.all.values()].filter(({ threadId }) => threadId === thread.threadId);
  return shown.length > 0 && thread.seen !== undefined && answerTo(world, thread, world.random.pick(shown));
};

export const cancel: Step = async (world, thread) => {
  const runId = (thread.seen?.state.$machine as { runId?: string } | undefined)?.runId;
  if (!runId) return false;
  // It is acknowledged only once a payment that hangs has ended.
  const receipt = await world.call(`${thread.threadId}: cancel the run`, (engine) =>
    engine.cancel({ ...world.asOwner(thread), runId }),
  );
  return receipt !== "refused" && "cancel of a run";
};

export const rewind: Step = async (world, thread) => {
  const said = thread.seen?.messages.filter(({ role }) => role === "user") ?? [];
  if (said.length === 0) return false;
  const target = world.random.pick([said.at(-1)!, world.random.pick(said)]);
  const content = world.random.pick([target.content as string, JSON.stringify(newOrder(world, thread))]);
  thread.copied = true;
  const receipt = await world.run(`${thread.threadId}: rewind to ${target.id} as ${content}`, thread, {
    messages: [{ id: target.id, role: "user", content }],
    forwardedProps: { rewindTo: target.id },
  });
  return receipt !== "unsure" && `rewind ${receipt}`;
};

export const fork: Step = async (world, thread) => {
  const { random, threads } = world;
  if (!thread.seen) return false;
  const revision = random.pick([thread.seen.revision, 1 + random.below(thread.seen.revision)]);
  const repeatEffects = random.below(2) === 0;
  const newThreadId = `fork${world.nextNumber()}`;
  const caller = repeatEffects ? world.asOperator(thread) : world.asOwner(thread);
  const receipt = await world.call(
    `${thread.threadId}: fork at ${revision} into ${newThreadId}, repeatEffects ${repeatEffects}`,
    (engine) => engine.threads.fork({ ...caller, revision, newThreadId, repeatEffects }),
  );
  if (receipt !== "refused") threads.push({ threadId: newThreadId, tenant: thread.tenant, copied: true });
  return receipt !== "unsure" && `fork ${receipt}${repeatEffects ? " with repeatEffects" : ""}`;
};
