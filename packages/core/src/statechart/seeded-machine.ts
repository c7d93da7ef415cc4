import { type AnyStateMachine, createMachine } from "xstate";
import { frozenCopy } from "../base/index.js";

type Context = Record<string, unknown>;

/** A machine whose initial context can be changed from outside, before its first actions and invokes read it. */
export interface SeededMachine {
  machine: AnyStateMachine;
  /** An actor of `machine` that `build` creates starts with what `seed` makes of its context. */
  seeding<T>(seed: (context: Context) => Context, build: () => T): T;
}

export function seededMachine(original: AnyStateMachine): SeededMachine {
  const { context: own = {} } = original.config;
  // XState builds an actor synchronously, so one variable serves every thread.
  let current: ((context: Context) => Context) | undefined;
  const context = (args: unknown): Context => {
    const initial = (typeof own === "function" ? own(args) : own) as Context;
    return frozenCopy(current ? current(initial) : initial);
  };
  return {
    machine: createMachine({ ...original.config, context } as never, original.implementations as never),
    seeding(seed, build) {
      current = seed;
      try {
        return build();
      } finally {
        current = undefined;
      }
    },
  };
}
