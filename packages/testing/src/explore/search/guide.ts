import type { Json, JsonObject } from "@waystate/core";
import { invalidOption, isRecord } from "@waystate/core/extend";
import type { Move } from "../moves/move.js";
import type { Play } from "../play.js";
import type { Dice } from "../values/dice.js";
import { Values } from "../values/values.js";
import type { Words } from "../values/words.js";
import type { Coverage } from "./coverage.js";
import { Situations } from "./situation.js";

/** The share of runs that go back to a situation which has been little explored, and go on from there. */
const RETURNS = 0.75;
/** How much likelier than usual the mishaps of one run are. */
const MISFORTUNES = [0.1, 0.5, 1, 3];
/** A run ends after this many steps in a row to situations that it has been in. Some runs stay, for faults that take many laps. */
const PATIENCES = [3, 3, 3, 3, 6, 6, 6, 15, Infinity];
/** How many values a step tries, when a refinement of its schema turns them down. */
const DRAWS = 6;
const VALUES_KEPT = 4;

/** A situation that some run has come to. */
interface Known {
  /** The shortest way there. */
  steps: string[];
  /** How much there is to try there. */
  breadth: number;
  /** How often each move has been chosen there, and how often any. */
  tries: Map<string, number>;
  visits: number;
}

/** Steers runs by what earlier ones have seen: to moves not tried in a situation, and with values that led somewhere. */
export class Guide {
  /** The transitions that the step under way has taken. */
  taken: string[] = [];
  readonly #coverage: Coverage;
  readonly #words: Words;
  readonly #known = new Map<string, Known>();
  /** For each move, some of its values by what followed from them. */
  readonly #values = new Map<string, Map<string, Json[]>>();
  /** The moves whose values have all been refused so far, with the last reason. */
  readonly #refused = new Map<string, string>();

  constructor(coverage: Coverage, words: Words) {
    this.#coverage = coverage;
    this.#words = words;
  }

  get notes(): string[] {
    return [...this.#refused]
      .filter(([label]) => !this.#values.has(label))
      .map(([label, reason]) => `No value was found for the step "${label}". Add one to "values". ${reason}`);
  }

  /** Takes the steps of one run. */
  async lead(play: Play, dice: Dice, maxSteps: number): Promise<void> {
    const situations = new Situations(play, this.#coverage);
    const [misfortune, patience] = [dice.pick(MISFORTUNES), dice.pick(PATIENCES)];
    const goal = dice.chance(RETURNS)
      ? dice.weighted([...this.#known.values()], ({ breadth, visits }) => (breadth / (visits + 1)) ** 2)
      : undefined;
    // A goal that its steps no longer lead to must not draw runs for ever.
    if (goal) goal.visits++;
    let situation = "";
    for (const step of goal?.steps ?? []) {
      await play.follow([step]);
      situation = situations.now();
    }
    const seen = new Set<string>();
    for (let [count, stale] = [play.steps.length, 0]; count < maxSteps && stale < patience; count++) {
      if (play.isOver || play.moves.length === 0) return;
      const known = this.#know(situation, play);
      const weightOf = ({ label, weight, isMishap }: Move): number =>
        weight * (isMishap ? misfortune : 1) + (weight > 0 && !known.tries.has(label) ? 6 : 0);
      const taken = await this.#step(play, dice, known, weightOf);
      if (!taken) return;
      situation = situations.now();
      if (taken.value !== undefined) this.#keep(taken.label, taken.value, this.#outcome(play), dice);
      stale = seen.has(situation) ? stale + 1 : 0;
      seen.add(situation);
    }
    if (!play.isOver && play.moves.length > 0) this.#know(situation, play);
  }

  #know(situation: string, { steps, moves }: Play): Known {
    let known = this.#known.get(situation);
    if (!known) {
      const breadth = moves.reduce((sum, move) => sum + (move.weight > 0 ? (move.draw ? 3 : 1) : 0), 0);
      this.#known.set(situation, (known = { steps: [...steps], breadth, tries: new Map(), visits: 0 }));
    }
    // Of two ways that are as short, the later brings other values.
    if (steps.length <= known.steps.length) known.steps = [...steps];
    return known;
  }

  async #step(
    play: Play,
    dice: Dice,
    known: Known,
    weightOf: (move: Move) => number,
  ): Promise<{ label: string; value?: Json } | undefined> {
    let refusal: string | undefined;
    for (let moves = play.moves, move; (move = dice.weighted(moves, weightOf));) {
      const { label } = move;
      known.visits++;
      known.tries.set(label, (known.tries.get(label) ?? 0) + 1);
      for (let draws = 0; draws < (move.draw ? DRAWS : 1); draws++) {
        const value = this.#draw(move, play, dice);
        this.taken = [];
        refusal = await play.take(move, value);
        if (refusal === undefined) return { label, value };
        if (move.draw) this.#refused.set(label, refusal);
      }
      moves = moves.filter((other) => other.label !== label);
    }
    const { start } = play.stage.venue.options;
    if (play.steps.length === 0 && typeof start === "object" && start.input !== undefined)
      throw invalidOption(`The workflow does not take the option "start" of explore(). ${refusal}`);
    return undefined;
  }

  #draw(move: Move, { stage }: Play, dice: Dice): Json | undefined {
    if (!move.draw) return undefined;
    const fresh = (): Json =>
      move.draw?.(new Values(dice, [this.#words]).about(stage.threads.map(({ context }) => context))) ?? null;
    const kept = [...(this.#values.get(move.label)?.values() ?? [])];
    if (kept.length < 2 || dice.chance(0.4)) return fresh();
    const value = dice.pick(dice.pick(kept));
    return dice.chance(0.5) ? value : crossed(value, fresh(), dice);
  }

  /** Tells apart what values lead to. */
  #outcome({ stage }: Play): string {
    return [...this.taken, ...new Set(stage.calls.map(({ name }) => name))].join();
  }

  #keep(label: string, value: Json, outcome: string, dice: Dice): void {
    const outcomes = this.#values.get(label) ?? new Map<string, Json[]>();
    const values = outcomes.get(outcome) ?? [];
    values[values.length < VALUES_KEPT ? values.length : dice.int(0, VALUES_KEPT - 1)] = value;
    this.#values.set(label, outcomes.set(outcome, values));
  }
}

/** `kept`, with one of its fields, at any depth, from `fresh`. */
function crossed(kept: Json, fresh: Json, dice: Dice): Json {
  const keys = isRecord(kept) && isRecord(fresh) ? Object.keys(fresh).filter((key) => key in kept) : [];
  if (keys.length === 0) return fresh;
  const [ours, theirs, key] = [kept as JsonObject, fresh as JsonObject, dice.pick(keys)];
  return { ...ours, [key]: crossed(ours[key] ?? null, theirs[key] ?? null, dice) };
}
