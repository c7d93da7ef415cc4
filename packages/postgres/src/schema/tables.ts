import type { Database } from "../database.js";

/** SQL for what later migrations have added or changed. */
export type Tables = Record<
  "threads" | "interrupts" | "audiences" | "states" | "terms" | "listings",
  string
> & {
  label(...parts: string[]): string;
};

/** A reader cannot migrate, so what an older `version` lacks appears to it as empty. */
export function tablesAt({ schema }: Database, version = Infinity): Tables {
  if (version >= 5)
    return {
      threads: `${schema}.threads`,
      interrupts: `${schema}.interrupts`,
      audiences: `${schema}.audiences`,
      states: `${schema}.states`,
      terms: `${schema}.terms`,
      listings: `${schema}.listings`,
      label: (...parts) => `${schema}.label(${parts.join()})`,
    };
  const none = `(SELECT 0 AS label, 0 AS block, 0 AS thread, '' AS term, '{}'::text[] AS terms, '' AS json WHERE false)`;
  return {
    threads: `(SELECT *, NULL::text[] AS states, NULL::float8[] AS since FROM ${schema}.threads)`,
    interrupts: `(SELECT *, NULL::float8 AS deadline FROM ${schema}.interrupts)`,
    audiences: `(SELECT audience, interrupt, NULL::text AS not_for, workflow, 'infinity'::float8 AS due, '' AS lane
      FROM ${schema}.audiences JOIN ${schema}.interrupts i ON i.cursor = interrupt JOIN ${schema}.threads t ON t.id = i.thread)`,
    states: none,
    terms: none,
    listings: none,
    label: (...parts) => `length(${parts.join("::text || ")})`,
  };
}
