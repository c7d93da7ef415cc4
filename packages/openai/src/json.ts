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

/** The objects in what should be a list of them. */
export function objectsIn(list: unknown): Record<string, unknown>[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}

/** What a closing event adds to the text already streamed. */
export function remainder(streamed: string, whole: unknown): string {
  return typeof whole === "string" && whole.startsWith(streamed) ? whole.slice(streamed.length) : "";
}
