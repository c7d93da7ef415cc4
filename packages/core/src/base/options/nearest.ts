/** The one of `names` that `given` is probably meant for, if any is near enough. */
export function nearest(given: string, names: string[]): string | undefined {
  const bare = (name: string): string => name.toLowerCase().replaceAll(/[-_]/g, "");
  const word = bare(given);
  const [best] = names
    .map((name) => ({ name, edits: distance(word, bare(name)) }))
    .filter(({ name, edits }) => edits <= Math.min(3, word.length / 3) || bare(name).startsWith(word))
    .sort((a, b) => a.edits - b.edits);
  return best?.name;
}

/** How many letters must be added, dropped, changed or swapped with the next. */
function distance(a: string, b: string): number {
  const rows: number[][] = [];
  const at = (i: number, j: number): number => rows[i]?.[j] ?? Infinity;
  for (let i = 0; i <= a.length; i++) {
    const row = (rows[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      const changed = at(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]);
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) + 1 : Infinity;
      row.push(Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, changed, swapped));
    }
  }
  return at(a.length, b.length);
}
