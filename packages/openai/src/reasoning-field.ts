const FIELDS = ["reasoning", "reasoning_text", "content", "none"] as const;

/**
 * Where a server put plain reasoning. Some need it back there, and some refuse a field that they do not use.
 * `"content"` is a part of the message or item, and reasoning from `"none"` does not go back as text.
 */
export type ReasoningField = "reasoning_content" | (typeof FIELDS)[number];

/** The `encryptedValue` that records a field. The commonest needs none. */
export function markOf(field: ReasoningField): string | undefined {
  return field === "reasoning_content" ? undefined : `field:${field}`;
}

/** Gives nothing for a value that is the provider's own. */
export function fieldOf(encryptedValue: string | undefined): ReasoningField | undefined {
  return encryptedValue ? FIELDS.find((field) => markOf(field) === encryptedValue) : "reasoning_content";
}
