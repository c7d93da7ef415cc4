import { chartOf, type ChartState, type TakenTransition, type Workflow } from "@waystate/core";
import { isMachine, members, traitsOf, withChildren } from "@waystate/core/extend";
import type { AnyStateMachine } from "xstate";

/** What no run has reached yet of one machine. */
interface Charted {
  /** Comes before the paths of its states. It is empty for the workflow's own machine. */
  prefix: string;
  /** It is an agent or a pattern, most of whose states its user can do nothing about. */
  isBuiltIn: boolean;
  states: Map<string, { state: ChartState; parent: string | undefined }>;
  unvisited: Set<string>;
  /** The words for each transition, by its source and its place there. */
  untaken: Map<string, string>;
}

const signatures = new WeakMap<object, string>();

/** Each run builds its machines anew, so they are known by their shape. */
function signatureOf({ root, id }: AnyStateMachine): string {
  const shapeOf = ({ states }: AnyStateMachine["root"]): string =>
    Object.entries(states)
      .map(([key, inner]) => `${key}(${shapeOf(inner)})`)
      .join();
  let signature = signatures.get(root);
  if (signature === undefined) signatures.set(root, (signature = `${id}:${shapeOf(root)}`));
  return signature;
}

/** The states and transitions that runs have reached, of each workflow's own machine and of the author's under it. */
export class Coverage {
  readonly states: number;
  readonly #machines = new Map<string, Charted>();

  constructor(workflow: Workflow) {
    for (const each of withChildren([workflow]))
      for (const { logic, traits, subagent } of members(each.machine)) {
        const isOwn = logic === each.machine;
        if (!isMachine(logic) || (!isOwn && traits.format !== undefined)) continue;
        const prefix = logic === workflow.machine ? "" : `${isOwn ? each.name : subagent?.name}/`;
        if (!this.#machines.has(signatureOf(logic)))
          this.#machines.set(signatureOf(logic), charted({ ...each, machine: logic }, prefix));
      }
    this.states = this.unvisited.length;
  }

  get unvisited(): string[] {
    return [...this.#machines.values()].flatMap(({ prefix, unvisited }) =>
      [...unvisited].flatMap((id) => (id === "" ? [] : prefix + id)),
    );
  }

  get untaken(): string[] {
    return [...this.#machines.values()].flatMap(({ untaken, isBuiltIn }) =>
      isBuiltIn ? [] : [...untaken.values()],
    );
  }

  has(machine: AnyStateMachine): boolean {
    return this.#machines.has(signatureOf(machine));
  }

  /** Returns a function that tells whether a transition from one of these states is still untaken. */
  frontier(machine: AnyStateMachine, states: string[]): () => boolean {
    const { untaken } = this.#machines.get(signatureOf(machine)) ?? {};
    const keys = [...(untaken?.keys() ?? [])].filter((key) => states.includes(key.replace(/ \d+$/, "")));
    return () => keys.some((key) => untaken?.has(key));
  }

  /** Returns a name for each of the transitions, if the machine is one that counts. */
  note(machine: AnyStateMachine, taken: TakenTransition[]): string[] {
    const known = this.#machines.get(signatureOf(machine));
    if (!known) return [];
    if (known.unvisited.has("")) enter(known, [""]);
    return taken.map(({ from, index, to = [] }) => {
      if (known.untaken.delete(`${from} ${index}`)) {
        enter(known, [from], { isPassing: true });
        enter(known, to);
      }
      return `${known.prefix}${from} ${index}`;
    });
  }
}

function charted(workflow: Workflow, prefix: string): Charted {
  const [{ root, transitions }] = chartOf(workflow).machines;
  const states: Charted["states"] = new Map();
  function list(state: ChartState, parent?: string): void {
    states.set(state.id, { state, parent });
    for (const inner of state.states) list(inner, state.id);
  }
  list(root);
  const counts = new Map<string, number>();
  const untaken = new Map<string, string>();
  for (const { source, label, targets } of transitions) {
    const index = counts.get(source) ?? 0;
    counts.set(source, index + 1);
    const to = targets.length > 0 ? ` → ${targets.join(", ")}` : "";
    untaken.set(`${source} ${index}`, `${prefix}${source || "(root)"}: ${label}${to}`);
  }
  const isBuiltIn = traitsOf(workflow.machine).format !== undefined;
  const invokes = (state: ChartState): boolean => state.invokes.length > 0 || state.states.some(invokes);
  const ids = [...states.values()].flatMap(({ state, parent }) =>
    state.type === "history" || (isBuiltIn && (parent || !invokes(state)) && parent !== undefined)
      ? []
      : state.id,
  );
  return { prefix, isBuiltIn, states, unvisited: new Set(ids), untaken };
}

/** Marks `targets` and the states around them, and unless the machine `isPassing` through them, those that they start in. */
function enter({ states, unvisited }: Charted, targets: string[], { isPassing = false } = {}): void {
  const entered = new Set<string>();
  for (const target of targets)
    for (let id: string | undefined = target; id !== undefined; id = states.get(id)?.parent) entered.add(id);
  for (const id of entered) {
    unvisited.delete(id);
    const state = states.get(id)?.state;
    if (!state || isPassing) continue;
    if (state.type === "parallel") for (const region of state.states) entered.add(region.id);
    else if (state.initial && !state.states.some((inner) => entered.has(inner.id)))
      entered.add(state.initial);
  }
}
