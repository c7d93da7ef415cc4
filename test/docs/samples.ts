import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const root = join(import.meta.dirname, "../..");

const inside = (folder: string) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);

/** Every page of the manual, by its path in the repository. */
export const pages = [
  ...readdirSync(root),
  ...inside("docs"),
  ...inside("docs/reference"),
  ...[...inside("packages"), ...inside("apps")].flatMap(inside),
]
  .filter((path) => path.endsWith(".md"))
  .map((path) => ({ path, text: readFileSync(join(root, path), "utf8") }));

/**
 * The `ts` blocks of a page, each as a module. A block marked `continued` extends the module before it.
 * One marked `no-run` needs something that CI does not have, such as a server, and is only type-checked.
 */
export function samplesOf({ path, text }: (typeof pages)[number]) {
  const samples: { name: string; file: string; code: string; runs: boolean }[] = [];
  for (const { 1: marks = "", 2: block = "", index } of text.matchAll(/^```ts\b(.*)\n([^]*?)^```$/gm)) {
    // The single package is these same ones, under other names.
    const code = block
      .replaceAll('from "waystate"', 'from "@waystate/core"')
      .replaceAll('from "waystate/', 'from "@waystate/');
    const line = text.slice(0, index).split("\n").length;
    const runs = !marks.includes("no-run");
    const earlier = marks.includes("continued") ? samples.at(-1) : undefined;
    if (earlier && earlier.runs === runs) earlier.code += code;
    else {
      const file = `${path.replaceAll(/\W/g, "-")}-${line}.ts`;
      samples.push({ name: `${path}:${line}`, file, code: (earlier?.code ?? "") + code, runs });
    }
  }
  return samples;
}
