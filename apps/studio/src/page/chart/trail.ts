import type { ChartMachine, ChartTransition, Json, Transition } from "@waystate/core";
import { type Descent, placeOf } from "./descent.js";
import { activeStates } from "./lighting.js";

/** A step of the machine on show, by its copy at `place`. */
export type Move = Transition & { place: string };

/** Where a machine has been. */
export interface Trail {
  states: Set<string>;
  /** In the order in which they were taken. */
  taken: ChartTransition[];
  /** Those of its latest move. */
  latest: ChartTransition[];
}

const EVENT_PREFIXES: Partial<Record<ChartTransition["trigger"], string>> = {
  after: "xstate.after.",
  done: "xstate.done.actor",
  error: "xstate.error.actor",
  snapshot: "xstate.snapshot.",
  completed: "xstate.done.state.",
};

/** The moves of the machine that `descent` leads to. A child's are those since its latest start. */
export function movesOf(steps: readonly Transition[], descent: Descent): Move[] {
  const moves: Move[] = [];
  // A child's last step can be reported after the first of its successor.
  const current = new Map<string, string | undefined>();
  for (const step of steps) {
    // The first format gave a child no path.
    const path = step.machine === undefined ? [] : step.path;
    const place = path && placeOf(descent, path);
    if (place === undefined || step.event === "xstate.stop") continue;
    if (step.event === "xstate.init" || !current.has(place)) current.set(place, step.subagentRunId);
    moves.push({ ...step, place });
  }
  return moves.filter(({ place, subagentRunId }) => current.get(place) === subagentRunId);
}

/** The transitions that the engine has reported, and the states on their way. */
export function trailOf({ root, transitions }: ChartMachine, moves: readonly Move[]): Trail {
  const leaving = new Map<string, ChartTransition[]>();
  for (const each of transitions) leaving.set(each.source, [...(leaving.get(each.source) ?? []), each]);

  const trail: Trail = { states: new Set(), taken: [], latest: [] };
  for (const { event, value, taken = [] } of moves) {
    trail.latest = taken.flatMap(({ from, index, to = [] }, order) => {
      // The machine may have been edited since, and another transition have this index now.
      const found = leaving.get(from)?.[index];
      const fits = found && JSON.stringify(found.targets) === JSON.stringify(to);
      return fits && (order > 0 || mayFollow(found, event)) ? found : [];
    });
    trail.taken.push(...trail.latest);
    const passed = trail.latest.flatMap(({ source, targets }) => [source, ...targets]);
    for (const id of [...activeStates(root, value), ...passed]) trail.states.add(id);
  }
  return trail;
}

/** The values of the `running` copies, taken back to where they stood after `shown`, with `pending` still to come. */
export function valuesAfter(
  shown: readonly Move[],
  pending: readonly Move[],
  running: ReadonlyMap<string, { value: Json }>,
): Json[] {
  const last = new Map(shown.map(({ place, value }) => [place, value]));
  const moving = new Set(pending.map(({ place }) => place));
  return [...new Set([...running.keys(), ...moving])]
    .map((place) => last.get(place) ?? (moving.has(place) ? undefined : running.get(place)?.value))
    .filter((value) => value !== undefined);
}

/** Whether a transition can be the first that a machine takes on an event of this type. */
function mayFollow({ trigger, event }: ChartTransition, type: string): boolean {
  if (type === "xstate.init") return true;
  if (event === undefined) return type.startsWith(EVENT_PREFIXES[trigger] ?? "");
  // The id in an actor's event is masked if the actor is private.
  if (event.startsWith("xstate.")) return type.startsWith("xstate.");
  return event.endsWith("*") ? `${type}.`.startsWith(event.slice(0, -1)) : event === type;
}
