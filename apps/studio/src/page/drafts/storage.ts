// What the user has written and not yet sent. It is kept for this tab, as the token is.

const PREFIX = "waystate.draft:";

export function readDraft(key: string): unknown {
  return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
}

/** `undefined` removes it. */
export function writeDraft(key: string, value: unknown): void {
  // First, so that an older draft does not stand in for one that is too large to keep.
  sessionStorage.removeItem(PREFIX + key);
  try {
    if (value !== undefined) sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The storage is full. The draft still lasts as long as its form.
  }
}

const keys = (): string[] => Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX));

export function hasDrafts(): boolean {
  return keys().length > 0;
}

export function dropDrafts(): void {
  for (const key of keys()) sessionStorage.removeItem(key);
}
