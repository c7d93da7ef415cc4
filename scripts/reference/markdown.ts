/** A generated page: its title, a line that says where its text comes from, and its blocks. */
export function page(title: string, source: string, blocks: string[]): string {
  const note = `<!-- Written by \`npm run api\` from ${source}. Edit that, and not this page. -->`;
  return `${[`# ${title}`, note, ...blocks.filter(Boolean)].join("\n\n")}\n`;
}

/** Columns are not padded, so that a new row changes no other. A table with no rows is left out. */
export function table(heads: string[], rows: string[][]): string {
  if (rows.length === 0) return "";
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|").replaceAll(/\s+/g, " ")).join(" | ")} |`;
  return [heads, heads.map(() => "---"), ...rows].map(line).join("\n");
}

export const code = (text: string): string => `\`${text}\``;

/** Makes a sentence of a line of help, which may start in lower case and lack its full stop. */
export function sentence(text: string): string {
  return text.replace(/^[a-z]/, (first) => first.toUpperCase()).replace(/(?<=[^.])$/, ".");
}
