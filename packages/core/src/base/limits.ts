import { WaystateError } from "./errors/waystate-error.js";
import { jsonSize } from "./json/json-size.js";
import type { Json } from "./json/json.js";

/** Past one of these, a request is refused at once, with a message that names it. */
export interface Limits {
  /** How deeply a request's JSON may nest. Default 100. */
  maxDepth?: number;
  /** How many messages one request may carry. Default 20,000. */
  maxMessages?: number;
  /** The size, as JSON, of a request's `state` and of a thread's actor tree. Default 8 MiB. */
  maxStateBytes?: number;
  /** How many runs this process drives at once. Default 10,000. */
  maxRuns?: number;
  /** How many of those may be one user's, and how many streams may follow one run. Default 1000. */
  maxRunsPerUser?: number;
  /** What requests, runs and readers may hold in this process together, as estimated from their size. Default: half of the heap's limit. */
  maxMemoryBytes?: number;
  /** How far a client may fall behind before its stream ends with `SLOW_READER`. Default 32 MiB. */
  maxBacklogBytes?: number;
}

/** For a value from outside that may end up in a thread's state. */
export function checkSize(value: unknown, limits: Required<Limits>): void {
  checkDepth(value, limits);
  if (jsonSize(value as Json) > limits.maxStateBytes)
    throw tooLarge(
      `A value in the request is over the limit of ${limits.maxStateBytes} bytes (maxStateBytes).`,
    );
}

export function checkDepth(value: unknown, { maxDepth }: Required<Limits>): void {
  if (isDeeperThan(maxDepth, value))
    throw tooLarge(`The body is nested more than ${maxDepth} levels deep (maxDepth).`);
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (levels === 0) return true;
  if (Array.isArray(value)) return value.some((item) => isDeeperThan(levels - 1, item));
  for (const key in value) if (isDeeperThan(levels - 1, (value as Record<string, unknown>)[key])) return true;
  return false;
}

export function tooLarge(message: string): WaystateError {
  return new WaystateError("BODY_TOO_LARGE", message);
}
