/** Cuts Markdown at the blank lines where the parts render just as the whole would. */
export function blocksOf(text: string): string[] {
  // A definition serves links anywhere in the text.
  if (/^ {0,3}\[[^\]\n]+\]:/m.test(text)) return [text];
  const blocks: string[][] = [[]];
  let fence: string | undefined;
  let blank = false;
  for (const line of text.split("\n")) {
    // A line that is indented or starts an item may belong to a list above it.
    if (blank && !fence && /^(?![-*+]\s|\d+[.)]\s)\S/.test(line)) blocks.push([]);
    blocks.at(-1)?.push(line);
    const [, mark, rest = ""] = /^ {0,3}(`{3,}|~{3,})(.*)/.exec(line) ?? [];
    if (!fence) fence = mark?.startsWith("`") && rest.includes("`") ? undefined : mark;
    else if (mark?.startsWith(fence) && rest.trim() === "") fence = undefined;
    blank = line.trim() === "";
  }
  return blocks.map((lines) => lines.join("\n"));
}
