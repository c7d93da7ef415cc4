/** A provider's payload as it may really arrive: any field can be missing or null. */
export type Loose<Value> = Value extends (infer Item)[]
  ? Loose<Item>[]
  : Value extends object
    ? { [Key in keyof Value]?: Loose<Value[Key]> | null }
    : Value;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Gives nothing for text that is not one whole JSON object. */
export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Some servers send a call's arguments already parsed. */
export function argumentText(given: unknown): string {
  if (typeof given === "string") return given;
  return isObject(given) ? JSON.stringify(given) : "";
}
