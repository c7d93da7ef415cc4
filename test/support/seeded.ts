import { createHash } from "node:crypto";

/** A repeatable source of choices. Each `seed` gives a sequence of its own. */
export function seeded(seed: string | number) {
  let drawn = 0;
  const below = (limit: number) =>
    createHash("sha256").update(`${seed}/${drawn++}`).digest().readUInt32BE() % limit;
  return { below, pick: <T>(choices: readonly T[]) => choices[below(choices.length)]! };
}
