import type { Headline, Unit } from "./rows/row.js";
import type { RowResult, Spread } from "./run-row.js";

/** Each suffix stands for a thousand of the one before. */
const SUFFIXES: Record<Unit, string[]> = {
  time: [" µs", " ms", " s"],
  bytes: [" B", " KB", " MB"],
  count: [""],
};

const digits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** A row's medians, ranges and ratios, as Markdown. */
export function report({ name, title, rounds, load, measures, entrants, ratios }: RowResult): string {
  const columns = Object.entries(measures);
  const lines = Object.entries(entrants).map(([label, spreads]) => [
    label,
    ...columns.map(([measure, unit]) => withRange(spreads[measure] as Spread, unit)),
  ]);
  return [
    `## ${title}`,
    `\`${name}\`: median (lowest to highest) of ${rounds}, at a load of ${load.toFixed(1)}.`,
    table(["", ...Object.keys(measures)], lines),
    ratios.map((ratio) => `- ${ratio.name}: ${digits.format(ratio.value)}×`).join("\n"),
  ]
    .join("\n\n")
    .trimEnd();
}

/** One table of the headlines of all rows, as Markdown. It is empty if they have none. */
export function summary(rows: RowResult[]): string {
  const lines = rows.flatMap((row) =>
    row.entrants.Waystate ? (row.headlines ?? []).map((headline) => cellsOf(headline, row)) : [],
  );
  if (lines.length === 0) return "";
  return `## With Waystate's defaults\n\n${table(["Work", "Waystate", "The best peer, or the baseline", "Ratio"], lines)}`;
}

const RATIOS: Record<Headline["ratio"], (ours: number, theirs: number) => string> = {
  speed: (ours, theirs) => `${digits.format(theirs / ours)}× as fast`,
  share: (ours, theirs) => `${Math.round((100 * ours) / theirs)}%`,
  multiple: (ours, theirs) => `${digits.format(ours / theirs)}×`,
};

function cellsOf({ work, measure, against, ratio }: Headline, { entrants, measures }: RowResult): string[] {
  const unit = measures[measure] as Unit;
  const median = (label: string): number => entrants[label]?.[measure]?.median ?? NaN;
  const ours = median("Waystate");
  // A count is of work done, so the highest is the best.
  const [best] = against
    .filter((label) => label in entrants)
    .sort((a, b) => (median(a) - median(b)) * (unit === "count" ? -1 : 1));
  if (best === undefined) return [work, quantity(ours, unit), "", ""];
  const theirs = median(best);
  return [work, quantity(ours, unit), `${quantity(theirs, unit)} (${best})`, RATIOS[ratio](ours, theirs)];
}

function table(head: string[], lines: string[][]): string {
  const all = [head, head.map(() => "---"), ...lines];
  const widths = head.map((_, column) => Math.max(...all.map((cells) => cells[column]?.length ?? 0)));
  return all
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
}

function withRange({ median, min, max }: Spread, unit: Unit): string {
  const shown = quantity(median, unit);
  if (min === max) return shown;
  const divisor = 1000 ** scaleOf(median, unit);
  return `${shown} (${digits.format(min / divisor)} to ${digits.format(max / divisor)})`;
}

function quantity(value: number, unit: Unit): string {
  const scale = scaleOf(value, unit);
  return `${digits.format(value / 1000 ** scale)}${SUFFIXES[unit][scale]}`;
}

function scaleOf(value: number, unit: Unit): number {
  return Math.max(
    0,
    SUFFIXES[unit].findLastIndex((_, scale) => value >= 1000 ** scale),
  );
}
