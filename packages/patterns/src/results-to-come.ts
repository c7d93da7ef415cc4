import type { Json } from "@waystate/core";
import { jsonSize } from "@waystate/core/extend";

/** What a result takes with no output at all. */
const SMALLEST = jsonSize([0, {}]);
/** Fewer results say too little about the rest. */
const SAMPLE = 20;
/** The rest are taken to be smaller than those so far: by this many standard errors, and then by this share. */
const STANDARD_ERRORS = 4;
const MARGIN = 0.1;

interface Sums {
  count: number;
  sum: number;
  squares: number;
}

const sumsOfPages = new WeakMap<object, Sums>();

/** A low estimate of the bytes that `count` more results will take, going by the `pages` of those so far. */
export function resultsToCome(pages: readonly (readonly unknown[])[], count: number): number {
  const { count: seen, sum, squares } = pages.map(sumsOf).reduce(add, { count: 0, sum: 0, squares: 0 });
  if (seen < SAMPLE) return count * SMALLEST;
  const mean = sum / seen;
  const error = Math.sqrt(Math.max(squares / seen - mean ** 2, 0) / (seen - 1));
  return count * Math.max((mean - STANDARD_ERRORS * error) * (1 - MARGIN), SMALLEST);
}

function sumsOf(page: readonly unknown[]): Sums {
  const sums =
    sumsOfPages.get(page) ??
    page
      .map((result) => jsonSize(result as Json))
      .map((size) => ({ count: 1, sum: size, squares: size ** 2 }))
      .reduce(add);
  sumsOfPages.set(page, sums);
  return sums;
}

function add(a: Sums, b: Sums): Sums {
  return { count: a.count + b.count, sum: a.sum + b.sum, squares: a.squares + b.squares };
}
