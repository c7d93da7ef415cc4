import type { AnyStateMachine } from "xstate";
import { frozenCopy } from "../base/index.js";
import type { InternalActor } from "./internals.js";

/** Freezes the contexts that a machine's own functions see before a transition has settled. */
export function freezeContext({ logic, _actorScope: scope }: InternalActor): void {
  const machine = logic as AnyStateMachine;
  // Every actor of a machine starts from this one object, so a change in place would reach other threads.
  const context: unknown = frozenCopy(machine.config.context);
  if (context !== machine.config.context) machine.config = { ...machine.config, context } as never;

  const execute = scope.actionExecutor;
  const executeFrozen: typeof execute = (action) => {
    const { exec, info, type } = action;
    // XState's own actions have done their work by now, and call none of the author's functions here.
    execute(
      exec && !type.startsWith("xstate.")
        ? { ...action, info: { ...info, context: frozenCopy(info.context) } }
        : action,
    );
  };
  scope.actionExecutor = executeFrozen;
}
