import type { AnyStateMachine } from "xstate";
import { descend, implementationsOf, type OutlineState } from "../statechart/index.js";
import { isHidden } from "./actor-kind.js";

const ACTOR_EVENT = /^(xstate\.(?:done\.actor|error\.actor|snapshot)\.)(.*)$/s;

/** Stand-ins for the ids of a machine's private actors, which its events would otherwise give away. */
export class HiddenActors {
  readonly #masks = new Map<string, string>();

  constructor(machine: AnyStateMachine, root: OutlineState) {
    const invoked = descend(root).flatMap(({ invokes }) => invokes.filter(({ named }) => named));
    const known = [...implementationsOf(machine).actors].map(([id, logic]) => ({ id, logic }));
    for (const { id, logic } of [...invoked, ...known]) {
      if (isHidden(logic) && !this.#masks.has(id)) this.#masks.set(id, `private-${this.#masks.size + 1}`);
    }
  }

  id(id: string): string {
    return this.#masks.get(id) ?? id;
  }

  event(type: string): string {
    return type.replace(ACTOR_EVENT, (_, prefix: string, id: string) => prefix + this.id(id));
  }
}
