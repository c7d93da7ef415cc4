import type { AnyActorLogic, AnyStateMachine, AnyStateNode } from "xstate";
import { isMachine } from "./internals.js";
import { type Traits, traitsOf } from "./traits.js";

/** One piece of logic that a machine may run. */
export interface Member {
  logic: AnyActorLogic;
  traits: Traits;
  /** Whether it, or anything above it, is kept from the client. */
  hidden: boolean;
  subagent?: { name: string; description?: string };
  /** For a machine: the names that its states invoke, and that it has no actor for. */
  missing?: string[];
  /** For a machine: the descriptors of the events that any of its states takes. */
  events?: string[];
}

const listed = new WeakMap<AnyActorLogic, Member[]>();

/** `root`, and then every piece of logic that it names or invokes, at any depth. */
export function members(root: AnyActorLogic): readonly Member[] {
  const found = listed.get(root) ?? findMembers(root);
  listed.set(root, found);
  return found;
}

/** As `members`, for logic that is still being defined and may yet be given actors. It is not remembered. */
export function findMembers(root: AnyActorLogic): Member[] {
  const found: Member[] = [];
  const seen = { shown: new Set<AnyActorLogic>(), hidden: new Set<AnyActorLogic>() };

  function visit(logic: AnyActorLogic, key: string, under: boolean): void {
    const traits = traitsOf(logic);
    const hidden = under || traits.private === true || traits.hidden === true;
    const known = hidden ? seen.hidden : seen.shown;
    if (known.has(logic)) return;
    known.add(logic);
    if (!isMachine(logic)) return void found.push({ logic, traits, hidden });

    const description = traits.description ?? logic.config.description;
    const subagent = {
      name: traits.name ?? logic.config.id ?? key,
      ...(description !== undefined && { description }),
    };
    const actors = logic.implementations.actors as Record<string, AnyActorLogic | undefined>;
    const invoked = invokes(logic.root);
    const missing = invoked.flatMap(([, src]) => (typeof src === "string" && !actors[src] ? src : []));
    found.push({ logic, traits, hidden, missing, events: logic.events, ...(!traits.inline && { subagent }) });
    for (const [name, child] of [...Object.entries(actors), ...invoked])
      if (child && typeof child !== "string") visit(child, name, hidden);
  }
  visit(root, "", false);
  return found;
}

/** The path of each state of the machine itself, in the order of its chart. */
export function statePathsOf({ root }: AnyStateMachine): string[] {
  const under = (state: AnyStateNode): string[] =>
    Object.values(state.states).flatMap((inner) => [inner.path.join("."), ...under(inner)]);
  return under(root);
}

type Invoked = [id: string, src: string | AnyActorLogic];

function invokes(state: AnyStateNode, found: Invoked[] = []): Invoked[] {
  const { invoke } = state.config;
  const configs = (invoke ? (Array.isArray(invoke) ? invoke : [invoke]) : []) as { src: Invoked[1] }[];
  configs.forEach(({ src }, index) => found.push([state.invoke[index]?.id ?? "", src]));
  for (const inner of Object.values(state.states)) invokes(inner, found);
  return found;
}
