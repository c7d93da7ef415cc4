import { pages } from "../docs/samples.js";

const sections = pages.find(({ path }) => path === "docs/install.md")!.text.split(/^#+ /m);

/** The first block in `language` under a heading of docs/install.md. The tests install by the manual's words. */
export function documented(heading: string, language = "sh") {
  const section = sections.find((text) => text.startsWith(`${heading}\n`))!;
  return section.split(`\`\`\`${language}\n`)[1]!.split("```")[0]!;
}
