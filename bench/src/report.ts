import type { Unit } from "./rows/row.js";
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
  const table = [["", ...Object.keys(measures)], ["---", ...columns.map(() => "---")], ...lines];
  const widths = table[0]?.map((_, column) => Math.max(...table.map((cells) => cells[column]?.length ?? 0)));
  return [
    `## ${title}`,
    `\`${name}\`: median (lowest to highest) of ${rounds}, at a load of ${load.toFixed(1)}.`,
    table
      .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths?.[column] ?? 0)).join(" | ")} |`)
      .join("\n"),
    ratios.map(verdict).join("\n"),
  ].join("\n\n");
}

function verdict({ name, value, unit, atLeast, atMost, met }: RowResult["ratios"][number]): string {
  const show = (figure: number): string => (unit ? quantity(figure, unit) : `${digits.format(figure)}×`);
  if (met === undefined) return `- ${name}: ${show(value)}`;
  const target = atLeast === undefined ? `at most ${show(atMost ?? NaN)}` : `at least ${show(atLeast)}`;
  return `- ${name}: ${show(value)} (target: ${target}, ${met ? "met" : "MISSED"})`;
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
