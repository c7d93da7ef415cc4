export type Members = Record<string, unknown>;

export function isObject(value: unknown): value is Members {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An object's members, without the nulls that many serialisers write for absent ones. Any other value has none. */
export function membersOf(value: unknown): Members {
  if (!isObject(value)) return {};
  return Object.fromEntries(Object.entries(value).filter(([, member]) => member !== null));
}

export function stringOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}
