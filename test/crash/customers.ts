import type { ThreadDetail } from "@waystate/core";
import { attempt, insist, insistOnRun, type Site } from "./caller.js";
import { type Case, pathOf, PLANS } from "./plans.js";
import { ofType } from "./world.js";

// Nobody here sends anything again once it has been acknowledged, and they wait by reading the thread,
// which wakes nothing. So what the engine loses, or fails to recover by itself, stays lost and is seen.

const DAY = 86_400_000;
export const OPERATOR = { user: "operator", roles: "operator" };

export { type Plan, PLAN_NAMES } from "./plans.js";

type Question = ThreadDetail["interrupts"][number];

/** Plays one thread from its first message until it has ended, or waits for an answer that will not come. */
export async function play(site: Site, { plan, threadId, invoice }: Case) {
  const { world } = site;
  const { workflow, deadlineMs = DAY } = PLANS[plan];
  const path = pathOf({ plan, threadId });
  const owner = { user: threadId };

  async function until(isThere: (thread: ThreadDetail) => boolean) {
    for (;;) {
      const { status, json: thread } = await insist(site, OPERATOR, `${path}?user=${threadId}`);
      if (status === 404) throw new Error("the thread is gone, though its start was acknowledged");
      if (thread.status === "finished" || isThere(thread)) return thread as ThreadDetail;
      if (thread.status === "held" && !site.frozen) await reconcile(thread);
      await site.pause().catch(() => {
        throw new Error(`stuck as ${thread.status} in ${JSON.stringify(thread.state.$machine.value)}`);
      });
    }
  }

  /** As an operator would: asks the bank what became of the payment, and tells the engine. */
  async function reconcile({ error }: ThreadDetail) {
    // These servers are killed so often that a blameless step can look like their killer.
    if (error?.code === "CRASH_LOOP") return attempt(site, OPERATOR, `${path}/retry?user=${threadId}`, {});
    if (error?.code !== "OUTCOME_UNKNOWN") throw new Error(`held for ${JSON.stringify(error)}`);
    const made = ofType(world.facts(threadId), "payment").some(({ key }) => key === error.idempotencyKey);
    const release = made ? { action: "output", output: "ok" } : { action: "rerun" };
    return attempt(site, OPERATOR, `${path}/retry?user=${threadId}`, release);
  }

  function verdict({ metadata }: Question, by: string, approved: boolean, amount?: number) {
    const shown = metadata!.data as { ref: string; amount: number };
    const data = { ...shown, amount: amount ?? shown.amount };
    if (approved) world.record({ type: "yes", threadId, by, ...data });
    return { status: "resolved", payload: { approved, editedArgs: data } };
  }

  async function resume(...answers: [question: Question, approved: boolean, amount?: number][]) {
    const entries = answers.map(([question, approved, amount]) => ({
      interruptId: question.id,
      ...verdict(question, owner.user, approved, amount),
    }));
    await insistOnRun(site, owner, workflow, { threadId, runId: "answer", messages: [], resume: entries });
    for (const [{ id }, approved] of answers)
      world.record({ type: "acknowledged", threadId, id, by: owner.user, approved });
  }

  /** A 404 is no acknowledgement: the deadline has passed, or the reply to an earlier try was lost. */
  async function approveFromInbox(question: Question, user: string) {
    const { id } = question;
    const answer = verdict(question, user, true);
    const { status } = await insist(site, { user, roles: "board" }, `/-/inbox/${id}`, answer);
    if (status === 200) world.record({ type: "acknowledged", threadId, id, by: user, approved: true });
  }

  const deposit = (id: string) =>
    insist(site, owner, `${path}/events`, { event: { type: "deposit", id }, key: id });

  await insistOnRun(site, owner, workflow, {
    threadId,
    runId: "start",
    messages: [{ id: "request", role: "user", content: invoice?.ref ?? "Please pay" }],
    forwardedProps:
      { refund: { input: { deadlineMs } }, invoice: { input: { invoice: invoice?.ref } } }[workflow] ?? {},
  });
  const { interrupts } = await until(
    ({ status, interrupts }) => status === "waiting" && interrupts.length > 0,
  );
  const [first, second] = interrupts as [Question, Question];

  switch (plan) {
    case "never answer":
      while (!ofType(world.facts(threadId), "notified").some(({ id }) => id === first.id)) await site.pause();
      return;
    case "approve":
    case "decline":
      await resume([first, plan === "approve"]);
      break;
    case "edit":
      await resume([first, true, 42]);
      break;
    case "race the deadline":
      if (interrupts.length > 0) await approveFromInbox(first, owner.user);
      break;
    case "miss the deadline":
      break;
    case "approve both calls":
    case "approve one call":
      await resume([first, true], [second, plan === "approve both calls"]);
      break;
    case "pay in instalments":
      await deposit("a");
      await approveFromInbox(first, "director-1");
      // Webhooks come twice.
      await deposit("a");
      await Promise.all([approveFromInbox(first, "director-2"), deposit("b")]);
      break;
    default:
      await resume([first, !plan.startsWith("decline"), invoice!.amount]);
  }
  await until(() => false);
}
