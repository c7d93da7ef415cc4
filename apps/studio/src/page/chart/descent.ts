import type { Chart, ChartActor, ChartMachine, ChartState } from "@waystate/core";
import type { RunningMachine } from "./lighting.js";

/** What tells a child machine from its siblings, in a chart, in `$machine` and in the history alike. */
export type Listing = Pick<ChartActor, "id" | "src">;

/** The way from a workflow's own machine down to one that it runs. */
export interface Descent {
  machine: ChartMachine;
  levels: Level[];
}

interface Level {
  actor: ChartActor;
  /** The ids under which other states invoke the same source. */
  others: Set<string>;
}

export function invokesOf(state: ChartState): ChartActor[] {
  return [...state.invokes, ...state.states.flatMap(invokesOf)];
}

/** Follows `path` as far as the chart has it, since a save may have removed a part. */
export function descentOf({ machines }: Chart, path: readonly Listing[]): Descent {
  let [machine] = machines;
  const levels: Level[] = [];
  for (const { id, src } of path) {
    const alike = [...invokesOf(machine.root), ...machine.spawns].filter((each) => each.src === src);
    const actor = alike.find((each) => each.id === id);
    const child = actor?.machine === undefined ? undefined : machines[actor.machine];
    if (!actor || !child) break;
    levels.push({ actor, others: new Set(alike.flatMap((each) => (each.id === id ? [] : each.id))) });
    machine = child;
  }
  return { machine, levels };
}

/** A key for the running machine at `path`, if it is a copy of the one that `descent` leads to. */
export function placeOf({ levels }: Descent, path: readonly Listing[]): string | undefined {
  const fits = path.length === levels.length && path.every((child, depth) => isCopy(levels[depth], child));
  return fits ? JSON.stringify(path.map(({ id }) => id)) : undefined;
}

/** The running copies of the machine that `descent` leads to, by their places. */
export function copiesOf(descent: Descent, root: RunningMachine | undefined): Map<string, RunningMachine> {
  const copies = new Map<string, RunningMachine>();
  function visit(machine: RunningMachine, path: Listing[]): void {
    const place = placeOf(descent, path);
    if (place !== undefined) copies.set(place, machine);
    if (path.length === descent.levels.length) return;
    for (const [id, child] of Object.entries(machine.children))
      visit(child, [...path, { id, src: child.src }]);
  }
  if (root) visit(root, []);
  return copies;
}

/** A chart cannot know the id of a spawned copy. */
function isCopy(level: Level | undefined, { id, src }: Listing): boolean {
  return level !== undefined && level.actor.src === src && !level.others.has(id);
}
