/**
 * Pairs what was stored with what is there today. Each test is weaker than the one before, and pairs only those that
 * are left and match nothing but each other.
 */
export function pairUp<Stored, Current>(
  stored: Stored[],
  current: Current[],
  tests: ((stored: Stored, current: Current) => boolean)[],
): Map<Stored, Current> {
  const paired = new Map<Stored, Current>();
  for (const matches of tests) {
    const left = stored.filter((each) => !paired.has(each));
    if (left.length === 0) break;
    const taken = new Set(paired.values());
    const right = current.filter((each) => !taken.has(each));
    for (const one of left) {
      const [match, another] = right.filter((candidate) => matches(one, candidate));
      if (match === undefined || another !== undefined) continue;
      if (left.every((other) => other === one || !matches(other, match))) paired.set(one, match);
    }
  }
  return paired;
}
