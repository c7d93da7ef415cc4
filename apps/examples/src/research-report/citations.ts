import type { Source } from "./library.js";

export type Reference = Omit<Source, "text">;

/**
 * Numbers the `[@id]` markers of a draft, and lists their sources at its end. A marker for a source that
 * the research did not find is flagged in place, for the person who approves the report.
 */
export function cite(draft: string, found: readonly Reference[]): { body: string; sources: Reference[] } {
  const sources: Reference[] = [];
  const numbered = (id: string): string => {
    const source = found.find((candidate) => candidate.id === id);
    if (!source) return "[no source]";
    if (!sources.includes(source)) sources.push(source);
    return `[${sources.indexOf(source) + 1}]`;
  };
  // Models also write several in one marker, as in [@a; @b].
  const text = draft.replace(/\[@([^\][]+)\]/g, (_, ids: string) =>
    ids
      .split(/[\s,;@]+/)
      .filter(Boolean)
      .map(numbered)
      .join(""),
  );
  const list = sources.map(({ title, url }, index) => `${index + 1}. ${title}, ${url}`);
  return { body: list.length > 0 ? `${text}\n\n## Sources\n\n${list.join("\n")}` : text, sources };
}
