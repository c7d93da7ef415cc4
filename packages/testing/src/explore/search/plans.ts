import { Arbitrary, type Random, type Stream, stream, Value } from "fast-check";
import type { Play } from "../play.js";

/** What one run is to do. With neither `steps` nor `beats`, it searches. */
export interface Plan {
  random: Random;
  /** It follows these. */
  steps?: string[];
  /** It looks for another way to the fault of this run, in fewer steps. */
  beats?: Play;
  /** The run that it has led to, if that has failed. */
  failed?: Play;
}

/** How many runs look for another way, once no step can be left out. */
const OTHER_WAYS = 30;
/** Up to this many steps in a row are left out at every place. A longer list must not cost its length squared. */
const LONGEST_LAP = 4;

/**
 * Which steps are open depends on those before, so a run draws its own as it goes. It shrinks to lists made from those
 * that it took.
 */
export class Plans extends Arbitrary<Plan> {
  readonly #shortcuts: (failed: Play) => string[][];

  constructor(shortcuts: (failed: Play) => string[][] = () => []) {
    super();
    this.#shortcuts = shortcuts;
  }

  override generate(random: Random): Value<Plan> {
    return new Value({ random: random.clone() }, undefined);
  }

  override canShrinkWithoutContext(_value: unknown): _value is Plan {
    return false;
  }

  override shrink({ random, failed }: Plan): Stream<Value<Plan>> {
    const plans: Plan[] = failed
      ? [
          ...[...this.#shortcuts(failed), ...shorter(failed)].map((steps) => ({ random, steps })),
          ...Array.from({ length: failed.steps.length > 2 ? OTHER_WAYS : 0 }, () => ({
            random,
            beats: failed,
          })),
        ]
      : [];
    return stream(plans.values()).map((plan) => new Value(plan, undefined));
  }
}

/** The first step starts the thread, and stays. */
function* shorter({ steps, plainer }: Play): Iterable<string[]> {
  for (
    let size = steps.length - 2;
    size > 0;
    size = size > LONGEST_LAP ? Math.max(size >> 1, LONGEST_LAP) : size - 1
  )
    for (let at = 1; at + size <= steps.length; at += Math.ceil(size / LONGEST_LAP))
      yield steps.toSpliced(at, size);
  for (const [at, step] of steps.entries())
    for (const plain of plainer.get(step) ?? []) if (plain !== step) yield steps.with(at, plain);
}
