import { ANY_APPROVAL, approvalsNeeded } from "../contracts/index.js";
import { type Analysis, sideBySide, type State } from "../proof/index.js";

/** An approval that was started in `state`, of the machine at `place`, and counts for the tags that have `need`. */
export interface Asked {
  place: string;
  state: State;
  need: string;
}

/**
 * The approvals that have not said yes, and have not been made up for since. A grant from before, or from another
 * region, can carry a thread past such a one, so here the check is stricter than grants are.
 */
export class Unanswered {
  /** It is replaced, and never changed. */
  list: Asked[] = [];

  onEntry({ approvals }: Analysis, place: string, state: State): void {
    if (!state.parent) this.#drop(place, () => true);
    if (!approvals.asks(state)) return;
    const names = approvals.askedIn(state).flatMap(({ setupName }) => setupName ?? []);
    const needs = [ANY_APPROVAL, ...names];
    // It takes the place of those that were asked before it.
    this.#drop(place, (asked) => needs.includes(asked.need) && !sideBySide(asked.state, state));
    this.list = [...this.list, ...needs.map((need) => ({ place, state, need }))];
  }

  /** A region that leaves its parallel state by itself does not wait for the others, as when one of two approvers is enough. */
  onTransition(place: string, source: State, targets: State[]): void {
    this.#drop(
      place,
      ({ state }) => sideBySide(source, state) && targets.some((target) => !sideBySide(target, state)),
    );
  }

  /** A yes from the actor of this name, which `source` has invoked. */
  onYes(place: string, source: State, name: string): void {
    this.#drop(place, ({ state, need }) => [ANY_APPROVAL, name].includes(need) && !sideBySide(source, state));
  }

  /** Those that an entry into `tagged` goes against. */
  before(place: string, tagged: State): Asked[] {
    const needs = approvalsNeeded(tagged.tags);
    return this.list.filter(
      (asked) => asked.place === place && needs.includes(asked.need) && !sideBySide(asked.state, tagged),
    );
  }

  #drop(place: string, isSettled: (asked: Asked) => boolean): void {
    this.list = this.list.filter((asked) => asked.place !== place || !isSettled(asked));
  }
}
