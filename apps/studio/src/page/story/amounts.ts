const NUMBER = new Intl.NumberFormat(undefined, { maximumFractionDigits: 1 });

/** `1,200`, or with a noun `1,200 tokens`. */
export function countText(count: number, noun?: string): string {
  return noun === undefined
    ? NUMBER.format(count)
    : `${NUMBER.format(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function durationText(ms: number): string {
  if (ms < 1000) return `${ms} ms`;
  return ms < 120_000 ? `${NUMBER.format(ms / 1000)} s` : `${NUMBER.format(ms / 60_000)} min`;
}
