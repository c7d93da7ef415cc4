export function isRecord<Value>(
  value: Value,
): value is Value & Record<string, unknown> & Exclude<Value, unknown[]> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value of JSON text, or else the text itself. */
export function parsedOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
