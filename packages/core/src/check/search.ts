import { isReservedEventType } from "../contracts/index.js";
import { isApprovalBlock, sideBySide } from "../proof/index.js";
import type { ActorNode, ActorRecord } from "../statechart/index.js";
import { isUnspent } from "../thread/index.js";
import type { Miss, Move, Position, Rehearsal, Scene, Spot } from "./rehearsal.js";

/** What any step costs, beside one for each active state and each transition. */
const STEP_COST = 10;

/** A step that was taken, with those before it. */
export interface Played {
  before: Played | undefined;
  move: Move;
  scene: Omit<Scene, "next">;
}

interface Trial {
  before?: Played;
  from?: Position;
  move: Move;
  choices: boolean[];
}

/**
 * Tries every move from every position, and each result of the guards that are free, until `onMiss` returns true. It
 * returns false if `budget` is spent before that. Short paths come first. So that regions need not be tried in all their combinations, a position
 * that shows nothing new waits for those that do, and so does a move in a region beside all the `goals`.
 */
export function search(
  rehearsal: Rehearsal,
  goals: Spot[],
  budget: { left: number },
  onMiss: (miss: Miss, last: Played) => boolean,
): boolean {
  const queues = [0, 1, 2].map(() => ({ trials: [] as Trial[], taken: 0 }));
  const add = (rank: number, trial: Trial): unknown => queues[rank]?.trials.push(trial);
  const seen = new Map<string, string[][]>();
  const features = new Set<string>();
  const isAside = ({ at }: Move): boolean =>
    at !== undefined &&
    goals.every(({ analysis, state }) => analysis === at.analysis && sideBySide(state, at.state));

  add(0, { move: { type: "start", at: rehearsal.top }, choices: [] });
  for (let queue; (queue = queues.find(({ trials, taken }) => taken < trials.length));) {
    if (budget.left <= 0) return false;
    const trial = queue.trials[queue.taken++] as Trial;
    const { next, ...scene } = rehearsal.step(trial.from, trial.move, trial.choices);
    const played = { before: trial.before, move: trial.move, scene };
    budget.left -= STEP_COST + scene.cost;
    if (scene.misses.map((miss) => onMiss(miss, played)).includes(true)) return true;

    const rank = Math.max(queues.indexOf(queue), Number(trial.choices.includes(true)));
    for (let n = trial.choices.length; n < scene.choices.length; n++)
      add(rank, { ...trial, choices: [...scene.choices.slice(0, n), true] });
    if (!next) continue;

    const { position, actors } = next;
    if (actors.some(hasClash)) {
      rehearsal.assumptions.gaps.add("two actors that run at once have the same id");
      continue;
    }
    const { key, unspent } = describe(position, actors);
    // With the same yeses and more, a thread can lack none that it would not lack without them.
    if (seen.get(key)?.some((fewer) => isWithin(fewer, unspent))) continue;
    seen.set(key, [...(seen.get(key) ?? []), unspent]);
    noteOvertaking(rehearsal, trial, position);

    const known = features.size;
    for (const { place, activeStates } of actors) {
      const has = position.grants.some(isUnspent);
      for (const { path } of activeStates) features.add(`${place} ${path} ${has}`);
    }
    for (const move of movesFrom(rehearsal, position, actors))
      add(features.size === known ? 2 : Number(isAside(move)), {
        before: played,
        from: position,
        move,
        choices: [],
      });
  }
  return true;
}

function movesFrom(rehearsal: Rehearsal, { record }: Position, actors: readonly ActorNode[]): Move[] {
  const moves: Move[] = [];
  const events = new Map<string, Spot | undefined>();
  const timer = record.timers[0];
  let waiting: Spot | undefined;
  for (const node of actors) {
    const { logic } = node.actor;
    if (node.traits.leaf) {
      const leaf = { actor: node.place, name: node.setupName, logic, at: rehearsal.invokerOf(node) };
      const types = isApprovalBlock(logic) ? (["no", "yes"] as const) : (["done", "error"] as const);
      moves.push(...types.map((type) => ({ type, ...leaf })));
    }
    for (const { path } of node.machine?._nodes ?? []) {
      const at = rehearsal.spotAt({ machine: logic, path });
      for (const { event } of at.state.transitions) {
        if (event === timer?.id && node.place === timer.source.join("/")) waiting = at;
        if (event === "effect.orphaned" || event.startsWith("xstate.snapshot."))
          rehearsal.assumptions.gaps.add(`it does not send "${event}"`);
        const type = event.replace(/(^|\.)\*$/, "$1any");
        if (!isReservedEventType(type) || type === "user.message" || type === "user.state")
          events.set(type, events.has(type) ? undefined : at);
      }
    }
  }
  if (timer) moves.push({ type: "wait", ms: timer.dueAt, at: waiting });
  return [...moves, ...[...events].map(([event, at]): Move => ({ type: "event", event, at }))];
}

/** `key` is the same for positions that differ only in their ids and their unspent grants. */
function describe(position: Position, actors: readonly ActorNode[]): { key: string; unspent: string[] } {
  const { record, grants, objections, assumed } = position;
  const shape = ({ src, value, context, history, children = {} }: ActorRecord): unknown => [
    [src, value, context, history],
    Object.keys(children)
      .sort()
      .map((id) => [id, shape(children[id] as ActorRecord)]),
  ];
  const places = new Map(actors.map(({ id, place }) => [id, place]));
  const texts = (items: unknown[]): string[] => items.map((item) => JSON.stringify(item)).sort();
  const held = (wanted: boolean): string[] =>
    texts(
      grants.flatMap((grant) =>
        isUnspent(grant) === wanted ? { ...grant, id: "", holder: places.get(grant.holder) } : [],
      ),
    );
  const noes = objections.map((objection) => ({
    ...objection,
    outer: undefined,
    holder: places.get(objection.holder),
  }));
  return {
    key: JSON.stringify([shape(record.root), record.timers, held(false), texts(noes), texts(assumed)]),
    unspent: held(true),
  };
}

/** XState loses one of the two, and the engine cannot restore such a thread. */
function hasClash({ machine }: ActorNode): boolean {
  const ids = machine?._nodes.flatMap(({ invoke }) => invoke.map(({ id }) => id)) ?? [];
  return new Set(ids).size < ids.length;
}

/** Whether a sorted list has all the items of another, each as often. */
function isWithin(fewer: string[], more: string[]): boolean {
  return more.reduce((found, item) => found + Number(item === fewer[found]), 0) === fewer.length;
}

/** Only a wait takes time here. A step that came later could set a timer that fires after an older one, and not before. */
function noteOvertaking({ assumptions }: Rehearsal, { from, move }: Trial, { record }: Position): void {
  if (!from || move.type === "wait") return;
  const old = new Set(from.record.timers.map((timer) => JSON.stringify(timer)));
  const areOld = record.timers.map((timer) => old.has(JSON.stringify(timer)));
  if (areOld.includes(false) && areOld.indexOf(false) < areOld.lastIndexOf(true))
    assumptions.gaps.add("timers that run side by side can fire in other orders");
}
