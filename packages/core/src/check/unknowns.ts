import { isRecord } from "../base/index.js";
import type { Call } from "../statechart/index.js";

// A search has no input, outputs or payloads, so its data has holes. The author's functions are called on that data,
// and are watched for whether they read one.

/** A hole. As a key, it says that an object may have further fields. */
export const UNKNOWN = "\u0000unknown";
export const OPEN = { [UNKNOWN]: UNKNOWN };

/** Ends a loop that follows a hole's fields for ever. */
const MAX_READS = 10_000;
const MAX_DEPTH = 20;

/** What a call returned, and what that rests on. */
export interface Sample {
  /** As plain data, with holes. It is a hole if the function threw. */
  value: unknown;
  isTruthy: boolean;
  /** The fields of context that it read. */
  fields: Set<string>;
  /** The names of all the fields that it read, at any depth. */
  keys: Set<string>;
  readEvent: boolean;
  readHole: boolean;
}

/** Calls a function of the author's. `spawn` starts nothing, and is noted as a read of that key. */
export function sample(given: unknown, { args, params }: Call): Sample {
  const seen = { fields: new Set<string>(), keys: new Set<string>(), readEvent: false, readHole: false };
  let reads = 0;
  const hole: unknown = new Proxy(
    Object.assign(() => {}, OPEN),
    {
      apply: () => hole,
      get(_, key) {
        seen.readHole = true;
        if (++reads > MAX_READS) throw new Error("It reads without end.");
        if (key === Symbol.toPrimitive) return (hint: string) => (hint === "number" ? NaN : UNKNOWN);
        return key === Symbol.iterator ? () => [hole].values() : hole;
      },
    },
  );

  function watched(data: unknown, onRead?: (key: string) => void): unknown {
    if (data === UNKNOWN) return hole;
    if (typeof data !== "object" || data === null) return data;
    function read(target: object, key: string | symbol): unknown {
      if (typeof key === "symbol") return Reflect.get(target, key);
      const value: unknown = key in target || !(UNKNOWN in target) ? Reflect.get(target, key) : UNKNOWN;
      onRead?.(key);
      seen.keys.add(key);
      seen.readHole ||= value === UNKNOWN;
      return watched(value);
    }
    const has = (target: object, key: string | symbol): boolean => read(target, key) !== undefined;
    return new Proxy(Array.isArray(data) ? [...(data as unknown[])] : { ...data }, { get: read, has });
  }

  const shown = {
    ...args,
    context: watched(args.context, (key) => seen.fields.add(key)),
    event: watched(args.event, () => (seen.readEvent = true)),
    input: watched(args.input),
    spawn: () => (seen.keys.add(SPAWN), hole),
  };
  try {
    const value: unknown = typeof given === "function" ? given(shown, watched(params)) : given;
    return { value: plain(value, 0), isTruthy: Boolean(value), ...seen };
  } catch {
    return { value: UNKNOWN, isTruthy: false, ...seen, readHole: true };
  }
}

export const SPAWN = "\u0000spawn";

/** All that is not JSON, or was computed from a hole, becomes a hole. */
function plain(value: unknown, depth: number): unknown {
  if (value === undefined || value === null || typeof value === "boolean") return value;
  if (typeof value === "number") return Number.isNaN(value) ? UNKNOWN : value;
  if (typeof value === "string") return value.includes("\u0000") ? UNKNOWN : value;
  if (depth > MAX_DEPTH) return UNKNOWN;
  if (Array.isArray(value)) return value.map((item) => plain(item, depth + 1));
  if (!isRecord(value) || Object.getPrototypeOf(value) !== Object.prototype) return UNKNOWN;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, plain(item, depth + 1)]));
}

/** The names of the fields of `data`, at any depth, that are not holes. */
export function knownKeys(data: unknown): string[] {
  if (typeof data !== "object" || data === null) return [];
  return Object.entries(data).flatMap(([key, item]) => (item === UNKNOWN ? [] : [key, ...knownKeys(item)]));
}
