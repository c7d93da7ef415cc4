import { chartOf, toMachineSource, toMermaid, type Workflow } from "@waystate/core";
import { CliError } from "./failure.js";
import { loadProject } from "./load-project.js";
import { type Output, reserveStdout } from "./output.js";

export interface GraphOptions {
  workflow?: string;
  format: "mermaid" | "xstate" | "json";
}

export async function graph(file: string, options: GraphOptions, output: Output): Promise<void> {
  reserveStdout();
  const workflow = choose((await loadProject([file])).workflows, options.workflow);
  const { format } = options;
  if (format === "json") {
    const chart = chartOf(workflow);
    process.stdout.write(`${JSON.stringify(chart, undefined, output.json ? undefined : 2)}\n`);
  } else {
    const source = format === "mermaid" ? toMermaid(workflow) : toMachineSource(workflow);
    process.stdout.write(`${output.json ? JSON.stringify({ format, source }) : source.trimEnd()}\n`);
  }
}

function choose(workflows: Workflow[], name: string | undefined): Workflow {
  const [chosen, another] = workflows.filter((workflow) => name === undefined || workflow.name === name);
  if (chosen && !another) return chosen;
  const names = workflows.map((workflow) => workflow.name).join(", ");
  throw new CliError("USAGE", `Choose a workflow with --workflow. The file exports: ${names}.`);
}
