/** Says that `to` is at least `min` above `from`. Each unit of their distance costs `weight`. */
interface Bound {
  from: Variable;
  to: Variable;
  min: number;
  weight: number;
}

/** Past this much work the solution so far is taken. It keeps every bound, and only is less tidy. */
const MOST_STEPS = 5_000_000;

/** Variables that are held together by tight bounds form a tree, and move as one. */
export class Variable {
  value: number;
  readonly bounds: Bound[] = [];
  readonly children = new Set<Variable>();
  parent: Variable | undefined;
  /** The bound between it and its parent. */
  tie: Bound | undefined;
  /** How much the cost falls for each unit that it rises, with all below it in its tree. */
  pull = 0;
  /** The last move that it was part of. */
  move = -1;

  constructor(value: number) {
    this.value = value;
  }
}

/** Finds the cheapest values that keep a set of bounds, by the network simplex method. */
export class Simplex {
  readonly #variables: Variable[] = [];
  #steps = 0;

  variable(value: number): Variable {
    const variable = new Variable(value);
    this.#variables.push(variable);
    return variable;
  }

  bound(from: Variable, to: Variable, min: number, weight = 0): void {
    const last = from.bounds.findLast((bound) => bound.from === from);
    if (weight === 0 && last?.to === to && last.min >= min) return;
    const bound = { from, to, min, weight };
    from.bounds.push(bound);
    to.bounds.push(bound);
    from.pull += weight;
    to.pull -= weight;
  }

  /** Makes each unit by which `b` is not `distance` above `a` cost `weight`. */
  attract(a: Variable, b: Variable, distance: number, weight: number): void {
    const lesser = this.variable(Math.min(a.value, b.value - distance));
    this.bound(lesser, a, 0, weight);
    this.bound(lesser, b, distance, weight);
  }

  /** Raises the values as little as keeps the bounds so far, which must form no circle. */
  raise(): void {
    const waiting = new Map(
      this.#variables.map((each) => [each, each.bounds.filter(({ to }) => to === each).length]),
    );
    const settled = this.#variables.filter((each) => waiting.get(each) === 0);
    for (const variable of settled) {
      for (const { to, min } of variable.bounds.filter(({ from }) => from === variable)) {
        to.value = Math.max(to.value, variable.value + min);
        const left = (waiting.get(to) ?? 0) - 1;
        waiting.set(to, left);
        if (left === 0) settled.push(to);
      }
    }
  }

  /** The values must keep every bound before this, and still do after it. */
  solve(): void {
    for (let before = -1; this.#steps > before && this.#steps < MOST_STEPS;) {
      before = this.#steps;
      for (const variable of this.#variables) {
        const { pull, tie } = variable;
        const isFree = !tie || pull > 0 === (tie.to === variable);
        if (pull !== 0 && isFree && this.#steps < MOST_STEPS) this.#move(variable);
      }
    }
  }

  /** Moves a subtree the way that it pulls, up to the first bound, and hangs it from that. */
  #move(top: Variable): void {
    const move = this.#steps;
    const rises = top.pull > 0;
    const moving = [top];
    for (const variable of moving) {
      variable.move = move;
      for (const child of variable.children) moving.push(child);
    }
    let stop: Bound | undefined;
    let room = Infinity;
    for (const variable of moving) {
      for (const bound of variable.bounds) {
        if ((rises ? bound.to : bound.from).move === move) continue;
        const slack = bound.to.value - bound.from.value - bound.min;
        if (slack >= room) continue;
        stop = bound;
        room = slack;
      }
    }
    this.#steps += moving.length;
    if (!stop) return;
    for (const variable of moving) variable.value += rises ? room : -room;
    rehang(top, rises ? stop.from : stop.to, rises ? stop.to : stop.from, stop);
  }
}

/** Cuts the subtree of `top` off, turns it so that `inner` is its root, and makes that a child of `outer`. */
function rehang(top: Variable, inner: Variable, outer: Variable, stop: Bound): void {
  const total = top.pull;
  for (let above = top.parent; above; above = above.parent) above.pull -= total;
  let next: Variable | undefined = inner;
  let parent = outer;
  let tie: Bound | undefined = stop;
  let pull = total;
  while (next) {
    const variable: Variable = next;
    const former = { tie: variable.tie, pull: variable.pull };
    next = variable === top ? undefined : variable.parent;
    variable.parent?.children.delete(variable);
    parent.children.add(variable);
    variable.parent = parent;
    variable.tie = tie;
    variable.pull = pull;
    parent = variable;
    tie = former.tie as Bound | undefined;
    pull = total - former.pull;
  }
  for (let above: Variable | undefined = outer; above; above = above.parent) above.pull += total;
}
