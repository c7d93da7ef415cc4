import { doneOfActor, isWildcard } from "./events.js";
import type { Graph, Invoke, State, Transition } from "./graph.js";
import { contains, sideBySide } from "./hierarchy.js";

/** Which states of a machine ask for a yes, and which of its transitions only a yes can take. */
export class Approvals {
  readonly #asking = new Map<State, Invoke[]>();
  /** The states that invoke an approval, by the type of the event that is its yes. */
  readonly #owners = new Map<string, State[]>();
  /** Why such an event may be something other than one yes. */
  readonly #doubts = new Map<string, string>();

  /** `sent` holds the types of the literal events that any machine of the workflow raises or sends. */
  constructor(graph: Graph, asks: (invoke: Invoke) => boolean, sent: Set<string>) {
    const others = new Set(graph.spawns.map(({ id }) => id));
    for (const { invokes } of graph.states) for (const each of invokes) if (!asks(each)) others.add(each.id);

    for (const state of graph.states) {
      for (const { id } of state.invokes.filter(asks)) {
        const yes = doneOfActor(id);
        const owners = this.#owners.get(yes) ?? [];
        if (others.has(id) || owners.some((other) => sideBySide(other, state)))
          this.#doubts.set(yes, `Another actor also has the id "${id}", so its end passes for a yes.`);
        if (sent.has(yes)) this.#doubts.set(yes, `An action sends "${yes}", which passes for a yes.`);
        if (isWildcard(yes))
          this.#doubts.set(yes, `The id "${id}" makes a wildcard, so another actor's end passes for a yes.`);
        this.#owners.set(yes, [...owners, state]);
        this.#asking.set(state, state.invokes.filter(asks));
      }
    }
  }

  asks(state: State): boolean {
    return this.#asking.has(state);
  }

  /** The invokes of `state` that ask. */
  askedIn(state: State): Invoke[] {
    return this.#asking.get(state) ?? [];
  }

  /** Only a handler on or above the approval's state counts: several regions could each take one event. */
  isYes({ event, source }: Transition): boolean {
    return (
      !this.#doubts.has(event) && (this.#owners.get(event) ?? []).some((owner) => contains(source, owner))
    );
  }

  doubtAbout(event: string): string | undefined {
    return this.#doubts.get(event);
  }
}
