import { isAbsolute } from "node:path";
import type { ExploreReport } from "@waystate/testing";
import type { Origin } from "../load-project.js";
import { jsonText } from "../output.js";
import { count } from "../wording.js";

/** How many states, and how many transitions, are listed. `--json` has them all. */
const LISTED = 20;

/** The search of one workflow, as `--json` prints it. */
export interface Explored extends Omit<ExploreReport, "failure"> {
  workflow: string;
  failure?: { kind: string; message: string; cause?: string; steps: string[] };
  /** The file that has the failing thread. */
  saved?: string;
}

const indent = (lines: string[]): string[] =>
  lines.flatMap((line) => line.split("\n")).map((line) => line && `  ${line}`);

export function describeReport(
  report: Explored,
  { files, save, origin }: { files: string[]; save?: boolean; origin?: Origin },
): string {
  const { workflow, seed, runs, failure, saved, unvisited, untaken, notes } = report;
  const noted = notes.map((note) => `Note: ${note}`);
  if (!failure) {
    const details = [
      ...listOf("States that no run entered", unvisited),
      ...listOf("Transitions that no run took", untaken),
      ...noted,
    ];
    return [`${workflow}: no fault in ${count(runs, "run")} (seed ${seed})`, ...indent(details), ""].join(
      "\n",
    );
  }
  const { message, cause, steps } = failure;
  const dev = ["waystate", "dev", ...files, "--db", saved ?? ""].map(shellWord).join(" ");
  const details = [
    message,
    ...(cause ? [cause] : []),
    "",
    "The shortest way found:",
    ...indent(steps.map((step, index) => `${index + 1}. ${step}`)),
    "",
    "In a test, this rejects until the fault is mended:",
    ...indent(testOf(steps, origin)),
    "",
    ...(saved ? [`To step through it in the Studio: npx ${dev}`] : []),
    ...(save ? [] : ["To step through it in the Studio, add --save."]),
    ...noted,
  ];
  return [`${workflow}: a fault in run ${runs} (seed ${seed})`, ...indent(details), ""].join("\n");
}

function listOf(title: string, items: string[]): string[] {
  const rest = items.length > LISTED ? [`and ${items.length - LISTED} more, which --json lists`] : [];
  return items.length === 0 ? [] : [`${title}:`, ...indent([...items.slice(0, LISTED), ...rest])];
}

function testOf(steps: string[], { file, name, index }: Origin = { file: "", name: "default" }): string[] {
  const local = index === undefined ? "workflow" : "workflows";
  const binding = name === "default" ? local : `{ ${name === local ? name : `${name} as ${local}`} }`;
  const from = isAbsolute(file) || /^\.\.?[\\/]/.test(file) ? file : `./${file}`;
  return [
    'import { replay } from "@waystate/testing";',
    `import ${binding} from ${jsonText(from.replace(/\.([cm]?)ts$/, ".$1js"))};`,
    "",
    "await replay({",
    `  setup: () => ({ workflow${index === undefined ? "" : `: workflows[${index}]`} }),`,
    "  standIns: true,",
    "  steps: [",
    ...steps.map((step) => `    ${jsonText(step)},`),
    "  ],",
    "});",
  ];
}

function shellWord(text: string): string {
  return /^[\w./@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
