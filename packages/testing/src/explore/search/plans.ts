import { Arbitrary, type Random, type Stream, stream, Value } from "fast-check";
import type { Play } from "../play.js";

/** What one run is to do: choose its own steps, or follow some. */
export interface Plan {
  random: Random;
  steps?: string[];
  /** The run that it has led to, if that has failed. */
  failed?: Play;
}

/**
 * Which steps are open depends on those before, so a run draws its own as it goes. It shrinks to lists made from those
 * that it took.
 */
export class Plans extends Arbitrary<Plan> {
  override generate(random: Random): Value<Plan> {
    return new Value({ random: random.clone() }, undefined);
  }

  override canShrinkWithoutContext(_value: unknown): _value is Plan {
    return false;
  }

  override shrink({ random, failed }: Plan): Stream<Value<Plan>> {
    const lists = failed ? shorter(failed.steps, failed.plainer) : [].values();
    return stream(lists).map((steps) => new Value<Plan>({ random: random.clone(), steps }, undefined));
  }
}

/** The first step starts the thread, and stays. */
function* shorter(steps: string[], plainer: Map<string, string>): IterableIterator<string[]> {
  const sizes = Array.from({ length: steps.length - 1 }, (_, index) => steps.length - 1 - index);
  // A lap of a loop may have any length, but a long list must not cost its length squared.
  for (const size of sizes.filter((each) => each <= 6 || (each & (each - 1)) === 0))
    for (let at = 1; at + size <= steps.length; at += Math.ceil(size / 4)) yield steps.toSpliced(at, size);
  for (const [at, step] of steps.entries()) {
    const plain = plainer.get(step);
    if (plain) yield steps.with(at, plain);
  }
}
