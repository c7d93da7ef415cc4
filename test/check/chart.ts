import { approval, checkWorkflow, task, workflow } from "@waystate/core";
import { type AnyActorLogic, createMachine } from "xstate";

export const tags = "needs-approval";
export const final = { type: "final" };

/** A state that asks, and goes to `yes` or to `no`. */
export const asking = (yes: unknown, no: unknown = "#declined") => ({
  invoke: { src: "review", onDone: yes, onError: no },
});

export const paying = { id: "paying", tags, invoke: { src: "pay", onDone: "#paid" } };

/** A machine that starts in the first of `states`, and also has the final states `paid` and `declined`. */
export function chart(states: object, root: object = {}, actors: Record<string, AnyActorLogic> = {}) {
  const ends = { paid: { id: "paid", ...final }, declined: { id: "declined", ...final } };
  return createMachine(
    { id: "desk", initial: Object.keys(states)[0], states: { ...states, ...ends }, ...root } as never,
    { actors: { review: approval(), pay: task({ run() {} }), ...actors } },
  );
}

/** A compound state that starts in the first of `states`. */
export const nest = (states: object, rest: object = {}) => ({
  initial: Object.keys(states)[0],
  states,
  ...rest,
});

export const parallel = (states: object, rest: object = {}) => ({ type: "parallel", states, ...rest });

export const findings = (code: string, machine: ReturnType<typeof chart>) =>
  checkWorkflow(workflow(machine)).filter((finding) => finding.code === code);
