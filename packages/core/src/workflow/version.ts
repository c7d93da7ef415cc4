import type { Workflow } from "./workflow.js";

/** A date such as 2026-01-15 has hyphens too, and is no pre-release of 2026. */
const PRE_RELEASE = /^(\d+\.\d+\.\d+|[\d.]+(?=-[a-z]))-(.+)/i;

export function versionOf({ options }: Workflow): number | string {
  return options.version ?? 1;
}

/** Positive if `version` is newer than the workflow's own, and negative if it is older. */
export function compareVersion(version: number | string, workflow: Workflow): number {
  const own = versionOf(workflow);
  if (version === own) return 0;
  if (typeof version === "number" && typeof own === "number") return version - own;
  const [a, b] = [partsOf(version), partsOf(own)];
  return (
    byNumbers(a.release, b.release) ||
    Number(!a.preRelease) - Number(!b.preRelease) ||
    byNumbers(a.preRelease, b.preRelease) ||
    // Labels such as a commit's hash have no order, and any other change of spelling is a change too. Either calls `migrate`.
    ([version, own].some((one) => /\+.*[a-z]/i.test(String(one)))
      ? -1
      : byNumbers(String(version), String(own)))
  );
}

/** For a store, which keeps a version as text. Beside a number, the text of a number is taken to have been one. */
export function isNewerVersion(text: string, workflow: Workflow): boolean {
  const wasNumber = typeof versionOf(workflow) === "number" && String(Number(text)) === text;
  return compareVersion(wasNumber ? Number(text) : text, workflow) > 0;
}

function partsOf(version: number | string): { release: string; preRelease: string } {
  const bare = String(version).replaceAll(/^v(?=\d)|\+.*/gi, "");
  const [, release = bare, preRelease = ""] = PRE_RELEASE.exec(bare) ?? [];
  return { release: release.replace(/(\.0)+$/, ""), preRelease };
}

function byNumbers(a: string, b: string): number {
  return a.localeCompare(b, "en", { numeric: true });
}
