import type { Records } from "../records.js";

export interface Source {
  id: string;
  title: string;
  url: string;
  text: string;
}

export interface Report {
  title: string;
  /** Markdown, ending with its sources. */
  body: string;
}

/** Where research is done and reports go. Implement it over your own search index and wiki. */
export interface Library {
  search(query: string): Source[] | Promise<Source[]>;
  get(id: string): Source | undefined | Promise<Source | undefined>;
  /** Returns the report's number. */
  publish(report: Report & { approvedBy: string[] }, idempotencyKey: string): number | Promise<number>;
}

const source = (id: string, title: string, text: string): Source => ({
  id,
  title,
  text,
  url: `https://example.com/library/${id}`,
});

/** Made-up papers of a delivery firm that has tried electric vans. */
const sources = [
  source(
    "costs",
    "Fleet cost review",
    "An electric van costs $14,000 more to buy, and $4,100 a year less to run.",
  ),
  source(
    "pilot",
    "Depot pilot results",
    "In a six-month pilot, electric vans finished 96% of routes on one charge.",
  ),
  source("winter", "Winter risk log", "Range fell by 28% below freezing, a risk for the 11 longest routes."),
  source(
    "grid",
    "Charging risk survey",
    "Two of five depots risk a nine-month wait for a larger grid connection.",
  ),
];

const stemsOf = (text: string): string[] => [...new Set(text.toLowerCase().match(/(?<!\p{L})\p{L}{4}/gu))];

/** Sample data, searched by the first four letters of each long word of a query. */
export function sampleLibrary(records: Records): Library {
  return {
    search(query) {
      const stems = stemsOf(query);
      const score = ({ title, text }: Source): number =>
        stemsOf(`${title} ${text}`).filter((stem) => stems.includes(stem)).length;
      return sources.filter(score).sort((a, b) => score(b) - score(a));
    },
    get: (id) => sources.find((candidate) => candidate.id === id),
    publish: (report, idempotencyKey) => records.add("report", { ...report, idempotencyKey }),
  };
}
