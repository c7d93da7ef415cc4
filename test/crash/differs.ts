import { isDeepStrictEqual } from "node:util";

/** A list of one fault, or of none. */
export const differs = (what: string, actual: unknown, expected: unknown) =>
  isDeepStrictEqual(actual, expected)
    ? []
    : [`${what}: ${JSON.stringify(actual)}, and not ${JSON.stringify(expected)}`];
