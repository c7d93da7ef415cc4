import { inspect, isDeepStrictEqual } from "node:util";
import { isRecord } from "../base/index.js";
import { descend, type OutlineState, type OutlineTransition } from "../statechart/index.js";

type Guard = NonNullable<OutlineTransition["guard"]>;
type Use = Exclude<Guard, { parts: unknown }>;

const LONGEST_PARAMS = 40;

/**
 * Words the guards of one machine, so that two uses of a guard with different params never read the same. Anybody
 * may read a chart, so it shows only the params that differ.
 */
export class GuardLabels {
  /** The different params of each guard. */
  readonly #params = new Map<string, unknown[]>();

  constructor(root: OutlineState) {
    const guards = descend(root).flatMap(({ transitions }) =>
      transitions.flatMap((each) => each.guard ?? []),
    );
    for (const { name, params } of guards.flatMap(usesOf)) {
      const known = this.#params.get(name) ?? [];
      if (!known.some((other) => isDeepStrictEqual(other, params)))
        this.#params.set(name, [...known, params]);
    }
  }

  /** Without params. It is empty if any part has no name. */
  name(guard: Guard): string {
    return usesOf(guard).every(({ name }) => name) ? worded(guard, ({ name }) => name) : "";
  }

  /** A part with no name reads as "…". It is empty if no part has a name. */
  label(guard: Guard): string {
    if (!usesOf(guard).some(({ name }) => name)) return "";
    return worded(guard, (use) => (use.name ? use.name + this.#suffix(use) : "…"));
  }

  /** Params that are computed, or too long to read, go by a number. */
  #suffix({ name, params }: Use): string {
    const all = this.#params.get(name) ?? [];
    if (all.length < 2 || params === undefined) return "";
    const index = all.findIndex((other) => isDeepStrictEqual(other, params));
    const texts = all.map((each) => differing(each, all));
    const text = texts[index];
    const tells = text && text.length <= LONGEST_PARAMS && texts.indexOf(text) === texts.lastIndexOf(text);
    return tells ? `(${text})` : `(#${index + 1})`;
  }
}

function worded(guard: Guard, word: (use: Use) => string): string {
  if (!("parts" in guard)) return word(guard);
  const parts = guard.parts.map((part) =>
    "parts" in part || part.name.includes(" ") ? `(${worded(part, word)})` : word(part),
  );
  return guard.operator === "not" ? `not ${parts.join("")}` : parts.join(` ${guard.operator} `);
}

function usesOf(guard: Guard): Use[] {
  return "parts" in guard ? guard.parts.flatMap(usesOf) : [guard];
}

function differing(params: unknown, all: unknown[]): string {
  if (typeof params === "function") return "";
  if (!isRecord(params)) return printed(params);
  const others = all.filter(isRecord);
  return Object.entries(params)
    .filter(
      ([key, value]) => others.length === 1 || others.some((other) => !isDeepStrictEqual(other[key], value)),
    )
    .map(([key, value]) => `${key}: ${printed(value)}`)
    .join(", ");
}

function printed(value: unknown): string {
  return inspect(value, { breakLength: Infinity, compact: true });
}
