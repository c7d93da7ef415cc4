import { pathToFileURL } from "node:url";
import { inject } from "vitest";
import { pages } from "../docs/samples.js";

/** The first block in `language` under a heading of the manual. The tests install by the manual's words. */
export function documented(heading: string, language = "sh", page = "docs/install.md") {
  const sections = pages.find(({ path }) => path === page)!.text.split(/^#+ /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`))!;
  return section
    .split(`\`\`\`${language}\n`)[1]!
    .split("```")[0]!
    .replaceAll("file:///path/to/waystate", pathToFileURL(inject("repository")).href)
    .replaceAll("/path/to/waystate", JSON.stringify(inject("repository")));
}
