import { isJsonObject, type Json, jsonEqual } from "../../base/index.js";

/** One value that an approver has changed. */
export type Edit = {
  /** The keys that lead to it, joined by dots. Empty for the data as a whole. */
  path: string;
  /** Absent if it was added. */
  from?: Json;
  /** Absent if it was removed. */
  to?: Json;
};

/** One yes. Those before the last one with `edits` were given to other data, and no longer count. */
export type Vote = {
  by: string;
  /** The approvers who have delegated their seat to `by`, if the vote rests on that. */
  onBehalfOf?: string[];
  /** ISO 8601. */
  at: string;
  comment?: string;
  edits?: Edit[];
};

export function voteOf(
  { by, onBehalfOf, at, comment }: Omit<Vote, "edits">,
  shown: Json | undefined,
  edited: Json | undefined,
): Vote {
  return {
    by,
    ...(onBehalfOf?.length && { onBehalfOf }),
    at,
    ...(comment !== undefined && { comment }),
    ...(edited !== undefined && { edits: editsBetween(shown, edited, []) }),
  };
}

function editsBetween(from: Json | undefined, to: Json | undefined, keys: string[]): Edit[] {
  if (jsonEqual(from, to)) return [];
  if (!isJsonObject(from) || !isJsonObject(to))
    return [{ path: keys.join("."), ...(from !== undefined && { from }), ...(to !== undefined && { to }) }];
  const [before, after] = [new Map(Object.entries(from)), new Map(Object.entries(to))];
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((key) =>
    editsBetween(before.get(key), after.get(key), [...keys, key]),
  );
}
