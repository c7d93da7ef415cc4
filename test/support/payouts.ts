import { approval, type EffectArgs, task, type TaskOptions, type WorkflowOptions } from "@waystate/core";
import { vi } from "vitest";
import { type AnyActorLogic, type AnyStateMachine, createMachine } from "xstate";
import { z } from "zod";
import { type drive, published } from "./drive.js";
import { asOperator } from "./organisation.js";

export const Bill = z.object({ invoice: z.string(), amount: z.number() });
export type Bill = z.infer<typeof Bill>;
export const bill = { invoice: "A1", amount: 100 };
export const review = approval({ data: Bill, editable: true });

export type PayOptions = Partial<TaskOptions<Bill, Bill, unknown, Bill>>;
export type Thread = Awaited<ReturnType<typeof drive>>;

/** A state that asks about `input`, and one that pays it. */
export const asking = (onDone: string, input: unknown = bill, src = "review") => ({
  invoke: { src, input, onDone, onError: "#declined" },
});
export const paying = (onDone = "#paid", input: unknown = bill) => ({
  invoke: { src: "pay", input, onDone, onError: "#failed" },
});
export const tagged = (state: object, tags: string | string[] = "needs-approval") => ({ ...state, tags });
export const untilMessage = (target: string) => ({ on: { "user.message": target } });

/** A machine that starts in the first of `states`. */
export function machineOf(states: object, actors: Record<string, AnyActorLogic>, root = {}): AnyStateMachine {
  const ends = Object.fromEntries(["paid", "declined", "failed"].map((id) => [id, { id, type: "final" }]));
  const config = { id: "flow", initial: Object.keys(states)[0], states: { ...ends, ...states }, ...root };
  return createMachine(config as never, { actors });
}

/** A bank, and workflows whose `pay` calls it. */
export function payouts(options: PayOptions = {}) {
  const run = vi.fn<(args: EffectArgs<Bill>) => unknown>(options.run ?? (() => "receipt"));
  const pay = task({ input: Bill, ...options, run });
  return {
    run,
    pay,
    amounts: () => run.mock.calls.map(([{ input }]) => input.amount),
    keys: () => run.mock.calls.map(([{ idempotencyKey }]) => idempotencyKey),
    flow: (states: object, more: { actors?: object; root?: object } & WorkflowOptions<never> = {}) => {
      const { actors, root, ...rest } = more;
      return published(machineOf(states, { review, pay, ...actors }, root), rest as object);
    },
  };
}

/** The thread's state, or why it has stopped. */
export async function standing({ engine }: Thread) {
  await engine.idle();
  const { state, status, error } = await engine.threads.get(asOperator);
  return error ? `${status}: ${error.code}` : (state.$machine as { value: unknown }).value;
}

export async function auditOf({ engine }: Thread, action: string) {
  return (await engine.threads.audit(asOperator)).items.filter((entry) => entry.action === action);
}

/** Ends the engine as a dead process does, and starts another. */
export async function crash(thread: Thread, ...next: Parameters<Thread["restart"]>) {
  await thread.engine.close({ runsMs: 0, effectsMs: 0 });
  await thread.restart(...next);
  await thread.clock.advance(0);
}

export const MISSING = "held: APPROVAL_MISSING";
export const otherBill = { invoice: "B2", amount: 7 };

/** Starts the thread, and takes each step: a yes, a no, or a message. */
export async function play(thread: Thread, steps: string) {
  await thread.send("go");
  for (const step of steps.split(" ").filter(Boolean))
    await (step === "yes" ? thread.approve() : step === "no" ? thread.decline() : thread.send(step));
  return standing(thread);
}
