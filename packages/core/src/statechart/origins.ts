import type { ActorRecord } from "./tree-record.js";

// An actor's origin says which child of its parent it is: its key, and how many have had that key. Unlike its id, it
// comes out the same when a thread takes the same steps again from an older copy, in whatever order its regions move.

/** How many children have been started under each key. The key `""` has the count that a new key goes on from. */
export type Births = Record<string, number>;

/** A machine that spawns under ever new ids forgets those that have ended, when it has this many more. */
const REMEMBERED = 100;

/** The origin of the latest child under `key`. It is empty for one that an earlier format has stored. */
export function originOf(births: Births | undefined, key: string): string {
  return births && Object.hasOwn(births, key) ? `${births[key]}:${key}` : "";
}

export function withBirth(births: Births = {}, key: string, living: object): Births {
  if (Object.hasOwn(births, key)) return { ...births, [key]: (births[key] as number) + 1 };
  const all = Object.entries(births);
  if (all.length <= REMEMBERED + Object.keys(living).length)
    return { ...births, [key]: (births[""] ?? 0) + 1 };
  const highest = all.reduce((most, [, count]) => Math.max(most, count), 0);
  const kept = Object.fromEntries(all.filter(([other]) => Object.hasOwn(living, other)));
  return { ...kept, "": highest, [key]: highest + 1 };
}

/** Writes every origin into its record, for a migration that may move the record to another key. It works in place. */
export function pinOrigins({ births, children = {} }: ActorRecord): void {
  for (const [key, child] of Object.entries(children)) {
    child.origin ??= originOf(births, key);
    pinOrigins(child);
  }
}
