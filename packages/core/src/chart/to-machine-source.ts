import {
  implementationsOf,
  joinPath,
  type OutlineInvoke,
  outlineOf,
  type OutlineState,
  type OutlineTransition,
  type Trigger,
} from "../statechart/index.js";
import type { Workflow } from "../workflow/index.js";
import { isHidden, kindOf } from "./actor-kind.js";
import { GuardLabels } from "./guard-labels.js";
import { HiddenActors } from "./hidden-actors.js";
import { type Literal, printLiteral } from "./print-literal.js";

/**
 * A module that exports the statechart of `workflow` as `machine`, for Stately's editor. It has the
 * same states and transitions. Guards, actors and named actions are names with no implementation.
 */
export function toMachineSource({ machine, name, description }: Workflow): string {
  const root = outlineOf(machine);
  const rootId = root.id ?? name;
  const hidden = new HiddenActors(machine, root);
  const guards = new GuardLabels(root);
  let unnamedGuards = 0;

  function targetOf(target: OutlineState, source: OutlineState): string {
    if (target.parent && target.parent === source.parent && /^[^#]/.test(target.key))
      return joinPath([target.key]);
    return `#${joinPath(target.id === undefined ? [rootId, ...target.path] : [target.id])}`;
  }

  function transitionOf(transition: OutlineTransition, source: OutlineState): Literal {
    const { targets, guard, actions, reenter } = transition;
    return {
      target: oneOrMany(targets.map((target) => targetOf(target, source))),
      guard: guard && (guards.name(guard) ? guards.label(guard) : `condition${++unnamedGuards}`),
      actions: oneOrMany(actions),
      reenter: reenter || undefined,
      description: transition.description,
    };
  }

  function stateOf(state: OutlineState): Record<string, Literal> {
    const where = (matches: (trigger: Trigger) => boolean): Literal =>
      oneOrMany(
        state.transitions.filter(({ trigger }) => matches(trigger)).map((t) => transitionOf(t, state)),
      );
    const grouped = (keyOf: (trigger: Trigger) => string | undefined): Literal => {
      const groups = new Map<string, Literal[]>();
      for (const transition of state.transitions) {
        const key = keyOf(transition.trigger);
        if (key !== undefined) groups.set(key, [...(groups.get(key) ?? []), transitionOf(transition, state)]);
      }
      return record([...groups].map(([key, group]) => [key, oneOrMany(group)]));
    };
    const invokeOf = (invoke: OutlineInvoke): Literal => {
      const from = (on: Trigger["on"]): Literal =>
        where((trigger) => trigger.on === on && "invoke" in trigger && trigger.invoke === invoke);
      return {
        id: invoke.named ? hidden.id(invoke.id) : undefined,
        src: isHidden(invoke.logic) ? "private" : (invoke.src ?? kindOf(invoke.logic)),
        onDone: from("done"),
        onError: from("error"),
        onSnapshot: from("snapshot"),
      };
    };
    return {
      id: state.id,
      description: state.description,
      type: state.type === "atomic" || state.type === "compound" ? undefined : state.type,
      history: state.history,
      target: oneOrMany(state.fallback.map((target) => targetOf(target, state))),
      tags: oneOrMany(state.tags),
      initial: state.initial?.key,
      entry: oneOrMany(state.entry),
      exit: oneOrMany(state.exit),
      invoke: oneOrMany(state.invokes.map(invokeOf)),
      states: record(state.states.map((child) => [child.key, stateOf(child)])),
      on: grouped((trigger) => (trigger.on === "event" ? hidden.event(trigger.event) : undefined)),
      after: grouped((trigger) => (trigger.on === "after" ? trigger.delay : undefined)),
      always: where(({ on }) => on === "always"),
      onDone: where(({ on }) => on === "completed"),
    };
  }

  const delays = record([...implementationsOf(machine).delays]);
  const parts = [{ ...stateOf(root), id: rootId, description }, ...(delays ? [{ delays }] : [])];
  return `import { createMachine } from "xstate";

export const machine = createMachine(${parts.map((part) => printLiteral(part)).join(", ")});
`;
}

function oneOrMany(items: Literal[]): Literal {
  return items.length > 1 ? items : items[0];
}

function record(entries: [string, Literal][]): Literal {
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
