/** The first of `rows`, to the one that takes their JSON to `maxBytes`. It asks for no row past that. */
export function upToSize<Row extends { json?: string }>(rows: Iterable<Row>, maxBytes = Infinity): Row[] {
  const taken: Row[] = [];
  let bytes = 0;
  for (const row of rows) {
    taken.push(row);
    if ((bytes += row.json?.length ?? 0) >= maxBytes) break;
  }
  return taken;
}
