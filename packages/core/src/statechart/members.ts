import type { AnyActorLogic, AnyStateNode } from "xstate";
import { isMachine } from "./internals.js";
import { type Traits, traitsOf } from "./traits.js";

/** One piece of logic that a machine may run. */
export interface Member {
  traits: Traits;
  /** Whether it, or anything above it, is kept from the client. */
  hidden: boolean;
  subagent?: { name: string; description?: string };
}

/** `root`, and then every piece of logic that it names or invokes, at any depth. */
export function members(root: AnyActorLogic): Member[] {
  const found: Member[] = [];
  const seen = { shown: new Set<AnyActorLogic>(), hidden: new Set<AnyActorLogic>() };

  function visit(logic: AnyActorLogic, key: string, under: boolean): void {
    const traits = traitsOf(logic);
    const hidden = under || traits.private === true || traits.hidden === true;
    const known = hidden ? seen.hidden : seen.shown;
    if (known.has(logic)) return;
    known.add(logic);
    if (!isMachine(logic)) return void found.push({ traits, hidden });

    const description = traits.description ?? logic.config.description;
    const subagent = {
      name: traits.name ?? logic.config.id ?? key,
      ...(description !== undefined && { description }),
    };
    found.push({ traits, hidden, ...(!traits.inline && { subagent }) });
    const named = Object.entries(logic.implementations.actors) as [string, AnyActorLogic | undefined][];
    for (const [name, child] of [...named, ...inlineInvokes(logic.root)])
      if (child) visit(child, name, hidden);
  }
  visit(root, "", false);
  return found;
}

function inlineInvokes(state: AnyStateNode): [string, AnyActorLogic][] {
  const invokes = [state.config.invoke ?? []].flat() as { src: string | AnyActorLogic }[];
  const own = invokes.flatMap(({ src }, index): [string, AnyActorLogic][] =>
    typeof src === "string" ? [] : [[state.invoke[index]?.id ?? "", src]],
  );
  return [...own, ...Object.values(state.states).flatMap(inlineInvokes)];
}
