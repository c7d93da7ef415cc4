import type { Json, JsonObject } from "@waystate/core";
import { invalidOption, isRecord } from "@waystate/core/extend";
import { findMove, type Move } from "../moves/move.js";
import type { Play } from "../play.js";
import type { Dice } from "../values/dice.js";
import { Values } from "../values/values.js";
import type { Words } from "../values/words.js";
import type { Coverage } from "./coverage.js";
import { Situations } from "./situation.js";

/** How much likelier than usual the mishaps of one run are. */
const MISFORTUNES = [0.1, 0.5, 1, 3];
/**
 * A run ends after this many steps in a row that show nothing new. Some go on, for the faults that show only later, or
 * after many laps.
 */
const PATIENCES = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4, 8, 8, 24];
/** How much a move gains over its usual weight while it has not been tried in a situation. */
const CURIOSITY = 6;
/** How much more time goes to a situation that is of interest. */
const INTEREST = 4;
/** The share of runs that change a value on the way to their situation. */
const VARIATIONS = 0.3;
/** How many values a step tries, when a refinement of its schema turns them down. */
const DRAWS = 6;
const END_BREADTH = 6;
const VALUES_KEPT = 4;

/** A situation that some run has come to. */
interface Known {
  /** The shortest way there. */
  steps: string[];
  /** How much there is to try there. */
  breadth: number;
  /** Nothing can happen there, so all there is to try is other values on the way. */
  isEnd: boolean;
  /** An effect has acted, and the workflow has not heard so. */
  isInDoubt: boolean;
  /** Whether its states, in each machine, have a transition that no run has taken. */
  frontiers: (() => boolean)[];
  /** Counts the situations in which the root machine is in the same states. */
  kin: { size: number };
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
  readonly #kin = new Map<string, Known["kin"]>();
  /** The situations that a run has come to, each with the number of steps that it had taken by then. */
  readonly #paths = new WeakMap<Play, { known: Known; at: number }[]>();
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

  /** Learns from every step that a run will take, whoever chooses them. */
  watch(play: Play): void {
    const situations = new Situations(play, this.#coverage);
    const path = [{ known: this.#know("", play), at: 0 }];
    this.#paths.set(play, path);
    const learn = (): unknown =>
      path.push({ known: this.#know(situations.now(), play), at: play.steps.length });
    play.onStep = learn;
  }

  /** Takes the steps of one run: back to a situation that has been little explored, and on from there. */
  async lead(play: Play, dice: Dice, maxSteps: number): Promise<void> {
    const goal = dice.weighted([...this.#known.values()], (known) =>
      known.steps.length < maxSteps ? appealOf(known) : 0,
    );
    // A goal that its steps no longer lead to must not draw runs for ever.
    if (goal) goal.visits++;
    const { steps = [], isEnd = false } = goal ?? {};
    const valued = [...steps.keys()].filter((at) => steps[at]?.includes(": ") && (at > 0 || !hasStart(play)));
    const at = valued.length > 0 && (isEnd || dice.chance(VARIATIONS)) ? dice.pick(valued) : steps.length;
    await play.follow(steps.slice(0, at));
    await this.#vary(play, dice, steps[at]);
    await play.follow(steps.slice(at + 1));
    await this.#wander(play, dice, maxSteps, dice.pick(PATIENCES));
  }

  /** The steps of a run, with their first part replaced by a shorter way to the same situation. */
  shortcuts(play: Play): string[][] {
    return (this.#paths.get(play) ?? [])
      .filter(({ known, at }) => known.steps.length < at)
      .map(({ known, at }) => [...known.steps, ...play.steps.slice(at)])
      .sort((a, b) => a.length - b.length);
  }

  /** Goes to a situation that `failed` has passed through, and looks for a way on that takes fewer steps. */
  async branch(play: Play, dice: Dice, failed: Play): Promise<void> {
    const most = failed.steps.length - 1;
    const near = (this.#paths.get(failed) ?? []).filter(({ known }) => known.steps.length < most);
    await play.follow(dice.weighted(near, ({ at }) => at + 1)?.known.steps ?? []);
    await this.#wander(play, dice, most, Infinity);
  }

  /** Takes a step with part of its value drawn anew. What a value does may show only many steps later. */
  async #vary(play: Play, dice: Dice, step: string | undefined): Promise<void> {
    const { move, value = null } = (step && !play.isOver && findMove(play.moves, step)) || {};
    if (move && (await play.take(move, crossed(value, this.#fresh(move, play, dice), dice))) !== undefined)
      await play.take(move, value);
  }

  async #wander(play: Play, dice: Dice, maxSteps: number, patience: number): Promise<void> {
    const misfortune = dice.pick(MISFORTUNES);
    for (let [count, stale] = [play.steps.length, 0]; count < maxSteps && stale < patience; count++) {
      const { known } = this.#paths.get(play)?.at(-1) ?? {};
      if (!known || play.isOver) return;
      const { size } = this.#known;
      const weightOf = ({ label, weight, isMishap }: Move): number =>
        weight * (isMishap ? misfortune : 1) + (weight > 0 && !known.tries.has(label) ? CURIOSITY : 0);
      const taken = await this.#step(play, dice, known, weightOf);
      if (!taken) return;
      if (taken.value !== undefined) this.#keep(taken.label, taken.value, this.#outcome(play), dice);
      stale = this.#known.size > size ? 0 : stale + 1;
    }
  }

  #know(situation: string, play: Play): Known {
    const { steps } = play;
    let known = this.#known.get(situation);
    if (!known) {
      const breadth = play.moves.reduce((sum, move) => sum + (move.weight > 0 ? (move.draw ? 3 : 1) : 0), 0);
      const { threads } = play.stage;
      const frontiers = threads
        .flatMap(({ machines }) => machines)
        .map(({ machine, states }) => this.#coverage.frontier(machine, states));
      const states = String(threads[0]?.states);
      const kin = this.#kin.get(states) ?? { size: 0 };
      kin.size++;
      this.#kin.set(states, kin);
      const isInDoubt = play.acts.all.some(({ status, isHeard }) => status === "acted" && !isHeard);
      known = {
        steps: [...steps],
        breadth: breadth || END_BREADTH,
        isEnd: breadth === 0,
        isInDoubt,
        frontiers,
        kin,
        tries: new Map(),
        visits: 0,
      };
      this.#known.set(situation, known);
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
    if (play.steps.length === 0 && hasStart(play) && this.#known.size === 1)
      throw invalidOption(`The workflow does not take the option "start" of explore(). ${refusal}`);
    return undefined;
  }

  #fresh(move: Move, { stage }: Play, dice: Dice): Json {
    const contexts = stage.threads.map(({ context }) => context);
    return move.draw?.(new Values(dice, [this.#words]).about(contexts)) ?? null;
  }

  #draw(move: Move, play: Play, dice: Dice): Json | undefined {
    if (!move.draw) return undefined;
    const kept = [...(this.#values.get(move.label)?.values() ?? [])];
    if (kept.length < 2 || dice.chance(0.4)) return this.#fresh(move, play, dice);
    const value = dice.pick(dice.pick(kept));
    return dice.chance(0.5) ? value : crossed(value, this.#fresh(move, play, dice), dice);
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

/**
 * In the end each situation has had about the same time, of which a far one spends more on getting there. A state does
 * not get much more for having many situations, and one with an untaken transition or an effect in doubt gets more.
 */
function appealOf({ breadth, visits, steps, frontiers, kin, isInDoubt }: Known): number {
  const interest = isInDoubt || frontiers.some((isOpen) => isOpen()) ? INTEREST : 1;
  return ((interest * breadth) / (visits + 1) / (steps.length + 2)) ** 2 / kin.size;
}

function hasStart({ stage }: Play): boolean {
  return stage.venue.options.start !== undefined;
}

/** `kept`, with one of its fields, at any depth, from `fresh`. */
function crossed(kept: Json, fresh: Json, dice: Dice): Json {
  const keys = isRecord(kept) && isRecord(fresh) ? Object.keys(fresh).filter((key) => key in kept) : [];
  if (keys.length === 0) return fresh;
  const [ours, theirs, key] = [kept as JsonObject, fresh as JsonObject, dice.pick(keys)];
  return { ...ours, [key]: crossed(ours[key] ?? null, theirs[key] ?? null, dice) };
}
