import { randomUUID } from "node:crypto";
import type { Hooks, Identity, Model, Schedule, ThreadKey, Workflow } from "@waystate/core";
import { invoiceWorkflow } from "./invoice.js";
import { monthEndWorkflow } from "./month-end.js";
import { POLICY, type Policy } from "./policy.js";
import type { Systems } from "./systems.js";

/** The two workflows: `invoice`, and `month-end`, whose children are invoices. */
export function payablesWorkflows(model: Model, systems: Systems, policy: Policy = POLICY): Workflow[] {
  const { invoice, invoiceThread } = invoiceWorkflow(model, systems, policy);
  return [invoice, monthEndWorkflow(invoiceThread, systems)];
}

/** Closes each month on the first morning of the next. */
export function monthEndSchedule(identity: Identity): Schedule {
  return {
    name: "close",
    workflow: "month-end",
    cron: "0 6 1 * *",
    timezone: "America/New_York",
    identity,
    // It goes by the occurrence and not by today, since a server that was down starts it late.
    input: ({ at }) => ({ month: new Date(new Date(at).setUTCDate(0)).toISOString().slice(0, 7) }),
  };
}

/** Mails whoever is waited for, and books each end. A hook can be called twice, so what it hands over has an id. */
export function payablesHooks(systems: Systems): Hooks {
  const idOf = ({ workflow, user, threadId }: ThreadKey): string => `${workflow}/${user}/${threadId}`;
  // An engine has one set of hooks for all of its workflows.
  const ours =
    <Subject extends { workflow: string }>(hook: (subject: Subject) => unknown) =>
    (subject: Subject): unknown =>
      ["invoice", "month-end"].includes(subject.workflow) && hook(subject);
  // A thread can be held again for the same cause, so an alert is never taken for a repeat.
  const alert = (thread: ThreadKey & { code?: string }, what: string): Promise<void> =>
    systems.mail({
      id: `${idOf(thread)}/${randomUUID()}`,
      to: "payables",
      text: `${idOf(thread)} ${what}: ${thread.code}`,
    });

  return {
    onInterrupt: ours(async ({ id, message, reminder = 0, approvers, escalated = [], delegations = [] }) => {
      const roles = [approvers, ...escalated].flatMap((people) => people?.roles ?? []);
      const text = reminder > 0 ? `Reminder ${reminder}: ${message}` : `${message}`;
      for (const to of [...roles, ...delegations.map((each) => each.to)])
        await systems.mail({ id: `${id}/${reminder}/${to}`, to, text });
    }),
    onCompleted: ours((thread) => systems.book({ id: idOf(thread), result: thread.output })),
    onHeld: ours((thread) => alert(thread, "needs an operator")),
    onFailed: ours((thread) => alert(thread, "has ended without a result")),
  };
}
