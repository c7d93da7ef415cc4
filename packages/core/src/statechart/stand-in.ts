import {
  type AnyActorLogic,
  type AnyActorRef,
  type AnyStateMachine,
  type AnyStateNode,
  assign,
  cancel,
  createMachine,
  emit,
  enqueueActions,
  raise,
  sendParent,
  sendTo,
  spawnChild,
  stopChild,
} from "xstate";
import type { LeafSpec } from "../contracts/index.js";
import { isMachine } from "./internals.js";
import { leafLogic } from "./leaf-logic.js";
import { transitionsOf } from "./outline.js";
import { traitsOf } from "./traits.js";

/** What XState would call one of the author's functions with. */
export interface Call {
  args: { context?: object; event?: { type: string }; input?: unknown; self?: AnyActorRef };
  params?: unknown;
}

/** A state of the original machine. */
export interface Site {
  machine: AnyStateMachine;
  path: string[];
}

/** Decides what the author's functions return to a stand-in, and hears how it moves. Each `given` may be a plain value. */
export interface Prompter {
  context(given: unknown, call: Call): object;
  assign(given: unknown, call: Call): object;
  guard(given: unknown, call: Call, name: string, site: Site): boolean;
  /** An input, an output or the `params` of a guard or an action. */
  value(given: unknown, call: Call): unknown;
  /** An event, an id or a target, without which an action cannot be followed. */
  exact(given: unknown, call: Call): unknown;
  delay(given: unknown, call: Call): unknown;
  onEntry(site: Site): void;
  onTransition(site: Site, event: string): void;
}

type Fields = Record<string, unknown>;

const ENQUEUED = Object.entries({ assign, cancel, emit, raise, sendParent, sendTo, spawnChild, stopChild });
/** The fields in which XState's own actions carry their arguments. */
const ARGUMENTS = ["event", "id", "to", "sendId", "actorRef", "systemId"];
const STEERING = /^xstate\.(assign|cancel|enqueueActions|raise|sendTo|spawnChild|stopChild)$/;

/**
 * A machine that moves as `root` does, and can do nothing else. It has only the actions that steer it, and the
 * author's functions in them are left to `prompter`. The same goes for its child machines. Agents, patterns and
 * plain actors become leaves, which wait to be settled.
 */
export function standIn(root: AnyStateMachine, prompter: Prompter): Map<AnyActorLogic, AnyActorLogic> {
  const made = new Map<AnyActorLogic, AnyActorLogic>();

  function copyOf(logic: AnyActorLogic): AnyActorLogic {
    const { leaf, format } = traitsOf(logic);
    if (made.has(logic)) return made.get(logic) as AnyActorLogic;
    if (!isMachine(logic) || format !== undefined) {
      const copy = leaf ? logic : leafLogic({ type: "child", kind: "stand-in" } as LeafSpec);
      return (made.set(logic, copy), copy);
    }
    const { actors: named } = logic.implementations;
    const actors: Fields = {};
    const context = (args: Call["args"]): object => prompter.context(logic.config.context, { args });
    const config = { ...configOf(logic.config as Fields, named), context };
    const copy = createMachine(config as never, { actors } as never);
    made.set(logic, copy);
    for (const [name, child] of Object.entries(named)) actors[name] = child && copyOf(child as AnyActorLogic);
    rewire(copy.root, logic, prompter);
    return copy;
  }

  function configOf(config: Fields, named: Fields): Fields {
    const lazy = (given: unknown): unknown =>
      given === undefined ? given : (args: Call["args"]) => prompter.value(given, { args });
    const invoke = ([config.invoke ?? []].flat() as Fields[]).map(({ src, input, ...rest }) => {
      const logic = (typeof src === "string" ? named[src] : src) as AnyActorLogic | undefined;
      const isRead = logic && isMachine(logic) && traitsOf(logic).format === undefined;
      return {
        ...rest,
        src: typeof src === "string" ? src : copyOf(src as AnyActorLogic),
        // A leaf is only told whether it has an input.
        input: isRead ? lazy(input) : input !== undefined,
      };
    });
    const states = Object.entries((config.states ?? {}) as Record<string, Fields>);
    return {
      ...config,
      ...(invoke.length > 0 && { invoke }),
      output: lazy(config.output),
      states: Object.fromEntries(states.map(([key, state]) => [key, configOf(state, named)])),
    };
  }

  copyOf(root);
  return made;
}

/** Replaces the guards and actions in and under `state`, which is a state of the copy of `machine`. */
function rewire(state: AnyStateNode, machine: AnyStateMachine, prompter: Prompter): void {
  const site = { machine, path: state.path };
  const { actions, guards, delays } = machine.implementations;

  /** Follows a name, or a `{ type, params }`, to its implementation. */
  function resolve(given: unknown, named: Fields): { found: unknown; name: string; params?: unknown } {
    if (typeof given === "function") return { found: given, name: given.name === "guard" ? "" : given.name };
    const { type, params } = (typeof given === "string" ? { type: given } : Object(given)) as Fields;
    return { found: named[type as string], name: type as string, params };
  }

  function guardOf(given: unknown): unknown {
    const { found, name, params } = resolve(given, guards);
    if (typeof found !== "function") return found === undefined ? given : guardOf(found);
    if ("guards" in found)
      return Object.assign(() => false, found, { guards: (found.guards as unknown[]).map(guardOf) });
    if ("stateValue" in found) return found;
    return (args: Call["args"]) =>
      prompter.guard(found, { args, params: prompter.value(params, { args }) }, name, site);
  }

  function actionOf(given: unknown): never {
    const { found, params } = resolve(given, actions);
    const action = Object(found) as Fields;
    // An empty action still makes `can()` true.
    if (!STEERING.test(String(action.type))) return (() => {}) as never;
    return enqueueActions(({ enqueue, check, ...args }) => {
      const call = { args, params: prompter.value(params, { args }) };
      if (action.assignment) return enqueue.assign(prompter.assign(action.assignment, call) as never);
      if (action.collect) {
        const add = (inner: unknown): void => enqueue(actionOf(inner));
        const creators = ENQUEUED.map(([name, create]) => [
          name,
          (...rest: unknown[]) => add(Reflect.apply(create, undefined, rest)),
        ]);
        const tools = {
          enqueue: Object.assign(add, Object.fromEntries(creators)),
          check: (guard: unknown) => check(guardOf(guard) as never),
        };
        return void prompter.exact(action.collect, { ...call, args: { ...args, ...tools } });
      }
      const { delay, input, src } = action;
      const fields = ARGUMENTS.map((field) => [field, prompter.exact(action[field], call)]);
      // The engine cannot store an actor that is spawned from inline logic.
      if (src !== undefined && typeof src !== "string") throw new Error("Spawns inline logic.");
      enqueue(
        Object.assign(() => {}, action, Object.fromEntries(fields), {
          input: prompter.value(input, call),
          delay: prompter.delay(typeof delay === "string" ? delays[delay] : delay, call),
        }) as never,
      );
    }) as never;
  }

  const onEntry = (): void => prompter.onEntry(site);
  state.entry = [onEntry, ...state.entry.map(actionOf)];
  state.exit = state.exit.map(actionOf);
  Object.assign(state.initial, { actions: state.initial.actions.map(actionOf) });
  for (const transition of transitionsOf(state)) {
    const onTransition = (): void => prompter.onTransition(site, transition.eventType);
    Object.assign(transition, {
      guard: transition.guard && guardOf(transition.guard),
      actions: [...(transition.target ? [onTransition] : []), ...transition.actions.map(actionOf)],
    });
  }
  for (const child of Object.values(state.states)) rewire(child, machine, prompter);
}
