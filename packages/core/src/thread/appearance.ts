import { isJsonObject, type Json, jsonEqual, type JsonObject } from "../base/index.js";
import type { Appearance, Listing } from "../contracts/index.js";
import type { ActorRecord } from "../statechart/index.js";

/** The paths of the states that a machine stands in, with the states around them. One that was terminated stands in none. */
export function statesOf({ value = {}, snapshot }: ActorRecord): string[] {
  return (snapshot as JsonObject).status === "stopped" ? [] : pathsOf(value);
}

function pathsOf(value: Json): string[] {
  if (!isJsonObject(value)) return typeof value === "string" ? [value] : [];
  return Object.entries(value).flatMap(([key, inner]) => [
    key,
    ...pathsOf(inner).map((path) => `${key}.${path}`),
  ]);
}

/**
 * What a commit must say of how its thread appears in lists, given what the store is known to have. A listing that has
 * not changed is the same object.
 */
export function changeOfAppearance(
  known: Appearance,
  states: string[],
  listing: Listing | undefined,
): Appearance {
  return {
    states: jsonEqual(known.states, states) ? undefined : states,
    listing: known.listing === listing ? undefined : listing,
  };
}
