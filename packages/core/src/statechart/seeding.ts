import type { AnyStateMachine } from "xstate";
import { frozenCopy } from "../base/index.js";

type Context = Record<string, unknown>;

/**
 * The first actor of a machine that `build` creates starts with what `seed` makes of its context, before its first
 * actions and invokes read that. XState builds an actor synchronously, so nothing else sees the machine changed.
 */
export function seeding<T>({ root }: AnyStateMachine, seed: (own: Context) => Context, build: () => T): T {
  const { machine } = root;
  const { config } = machine;
  const { context: own = {} } = config;
  function context(args: unknown): Context {
    machine.config = config;
    return frozenCopy(seed((typeof own === "function" ? own(args) : own) as Context));
  }
  machine.config = { ...config, context } as never;
  try {
    return build();
  } finally {
    machine.config = config;
  }
}
