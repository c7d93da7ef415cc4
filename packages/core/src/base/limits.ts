import { WaystateError } from "./errors/waystate-error.js";
import { jsonSize } from "./json/json-size.js";
import type { Json } from "./json/json.js";
import { is, type Rule } from "./options/rule.js";

/** At most `limit` within `perMs`. */
export interface Rate {
  /** How many are allowed. */
  limit: number;
  /** The length of the period. */
  perMs: number;
}

export const RATE: Rule = is.options<Rate>({
  limit: is.required(is.finite(is.count(1))),
  perMs: is.required(is.finite(is.positive)),
});

/** Past one of these, a request is refused at once, with a message that names it. */
export interface Limits {
  /** How deeply a request's JSON may nest. Default 100. */
  maxDepth?: number;
  /** How many JSON values a request may have. An event, an input, an answer or an edit may have a fifth, and its tools or its metadata a tenth. Default 500,000. */
  maxValues?: number;
  /** How many messages one request may carry. Default 20,000. */
  maxMessages?: number;
  /** The size, as JSON, of a request's `state` and of a thread's actor tree. Default 8 MiB. */
  maxStateBytes?: number;
  /** The size of one reply of a model, or one result of a tool. Default 16 MiB. */
  maxOutputBytes?: number;
  /** How many runs this process drives at once. Default 10,000. */
  maxRuns?: number;
  /** How many of those one user may have started, and how many streams may follow one run. Default 1000. */
  maxRunsPerUser?: number;
  /** How many of those timers and recoveries may have started. Further ones wait. Default 400. */
  maxBackgroundRuns?: number;
  /** What requests, runs and readers may hold in this process together, as estimated from their size. Default: a third of the heap's limit. */
  maxMemoryBytes?: number;
  /** How far a client may fall behind before its stream ends with `SLOW_READER`. Default 32 MiB. */
  maxBacklogBytes?: number;
  /** How many HTTP requests one user may send to this process. Default: 1000 in 30 s. */
  rateLimit?: Rate | false;
}

/** A schema may make an object of some hundred bytes for each value that is wrong, so it is given fewer. */
const CHECKED_SHARE = 5;
/** A client's tools and its metadata are copied, checked and written out for every call to a model. */
const CARRIED_SHARE = 10;
/** Half of what an empty object takes on the heap, since sizes are doubled there. */
export const VALUE_BYTES = 32;

/** The JSON values of one reply of a model: of its calls' arguments together, or of its output. No model writes as many. */
export const MAX_REPLY_VALUES = 100_000;

/** The calls of one reply. Each is an actor, and to start or stop one costs XState as much as all of them. */
export const MAX_REPLY_CALLS = 256;

/** No client has more tools, entries of context, answers or new messages, and no message more parts or calls. */
export const MAX_ITEMS = 2000;

/** For a value from outside that a schema checks, or that may end up in a thread's state. */
export function checkSize(value: unknown, limits: Required<Limits>): void {
  const most = limits.maxValues / CHECKED_SHARE;
  measure(value, limits.maxDepth, most, () =>
    tooLarge(`A value in the request has over ${most} parts (a fifth of maxValues).`),
  );
  checkBytes(value, limits);
}

/** For what a request has in a form of the client's own choosing, and that goes on to a model. */
export function checkCarried(
  values: unknown[],
  name: string,
  { maxDepth, maxValues }: Required<Limits>,
): void {
  const most = maxValues / CARRIED_SHARE;
  measure(values, maxDepth, most, () =>
    tooLarge(`${name}: over the limit of ${most} JSON values together (a tenth of maxValues).`),
  );
}

export function checkBytes(value: unknown, { maxStateBytes }: Required<Limits>): void {
  if (jsonSize(value as Json) > maxStateBytes)
    throw tooLarge(`A value in the request is over the limit of ${maxStateBytes} bytes (maxStateBytes).`);
}

/** Stops at the first value that is past a limit. Returns the size of `root`, in which each value counts for its object too. */
export function checkShape(root: unknown, { maxDepth, maxValues }: Required<Limits>): number {
  return measure(root, maxDepth, maxValues, () => tooManyValues(maxValues));
}

function measure(root: unknown, maxDepth: number, maxValues: number, tooMany: () => WaystateError): number {
  let [values, size] = [0, 0];
  function visit(value: unknown, depth: number): void {
    size += VALUE_BYTES + (typeof value === "string" ? value.length : 0);
    if (++values > maxValues) throw tooMany();
    if (typeof value !== "object" || value === null) return;
    if (depth === maxDepth)
      throw tooLarge(`The body is nested more than ${maxDepth} levels deep (maxDepth).`);
    if (Array.isArray(value)) for (const item of value) visit(item, depth + 1);
    else {
      for (const key in value) {
        size += key.length;
        visit((value as Record<string, unknown>)[key], depth + 1);
      }
    }
  }
  visit(root, 0);
  return size;
}

export function tooManyValues(maxValues: number): WaystateError {
  return tooLarge(`The body is over the limit of ${maxValues} JSON values (maxValues).`);
}

export function tooLarge(message: string): WaystateError {
  return new WaystateError("BODY_TOO_LARGE", message);
}
