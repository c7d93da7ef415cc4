/** The output of a pattern that can end in more than one way. Another pattern reads only its `text`. */
export interface Ending<Reason extends string> {
  text: string;
  ended: Reason;
}

const REASONS: readonly unknown[] = ["finished", "answered", "closed", "limit", "stalled"];

function isEnding(output: unknown): output is Ending<string> {
  if (typeof output !== "object" || output === null) return false;
  return (
    "ended" in output && REASONS.includes(output.ended) && "text" in output && typeof output.text === "string"
  );
}

/** The text of an output that is text, and nothing for one that is data. */
export function proseOf(output: unknown): string | undefined {
  if (isEnding(output)) return output.text;
  return typeof output === "string" ? output : undefined;
}

/** An output that is text, with other text. */
export function withProse(output: unknown, text: string): unknown {
  return isEnding(output) ? { ...output, text } : text;
}

/** Any output, as a model is shown it. */
export function textOf(output: unknown): string {
  return proseOf(output) ?? JSON.stringify(output) ?? "";
}
