/** Columns that are padded to line up. One that is empty in every row is left out. */
export function table(headings: string[], rows: (string | number | undefined)[][]): string {
  const shown = headings.flatMap((_, column) =>
    rows.some((row) => (row[column] ?? "") !== "") ? column : [],
  );
  const lines = [headings, ...rows].map((row) => shown.map((column) => oneLine(String(row[column] ?? ""))));
  const widths = shown.map((_, column) =>
    lines.reduce((most, line) => Math.max(most, line[column]?.length ?? 0), 0),
  );
  return lines
    .map((line) =>
      line
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

/** A user's text must not pass for a row of its own. */
export function oneLine(text: string): string {
  return text.replace(/[\n\t\u2028\u2029]+/g, " ");
}
