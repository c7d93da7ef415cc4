import { Console } from "node:console";
import { Writable } from "node:stream";
import { type Json, WaystateError, type Workflow } from "@waystate/core";
import { explore as search, type ExploreOptions } from "@waystate/testing";
import type { Parsed } from "../arguments.js";
import { CliError, EXIT } from "../failure.js";
import { loadProject, userFrames } from "../load-project.js";
import { type Output, reserveStdout } from "../output.js";
import { count } from "../wording.js";
import { describeReport, type Explored } from "./describe-report.js";
import { showProgress } from "./progress.js";
import { saveThread } from "./save-thread.js";

const NOT_SAVED = "The thread fails before anything of it is stored, so there is nothing to save.";

export interface ExploreFlags {
  workflow?: string;
  message?: string;
  input?: Parsed<Json>;
  value?: Json[];
  runs: number;
  seed: number;
  maxSteps: number;
  save?: boolean;
  strict?: boolean;
}

export async function explore(files: string[], flags: ExploreFlags, output: Output): Promise<void> {
  const { message, input, value: values, runs, seed, maxSteps, save, strict } = flags;
  reserveStdout();
  const project = await loadProject(files);
  const workflows = choose(project.workflows, flags);
  // An action that logs would do so in each of hundreds of runs.
  globalThis.console = new Console(new Writable({ write: (_chunk, _encoding, done) => done() }));
  const stop = new AbortController();
  process.once("SIGINT", () => stop.abort());

  const results: Explored[] = [];
  for (const workflow of workflows) {
    if (stop.signal.aborted) break;
    const options: ExploreOptions = { setup: () => ({ workflow }), standIns: true, seed, values, maxSteps };
    const progress = showProgress(workflow.name, output);
    const report = await search({
      ...options,
      runs,
      start: { message, input: input?.value },
      signal: stop.signal,
      onProgress: progress.update,
    })
      .catch(blameFlags)
      .finally(progress.end);
    const { kind, error, steps } = report.failure ?? {};
    const failure = kind && error && steps && { kind, message: error.message, cause: causeOf(error), steps };
    const saved = save && steps ? await saveThread(workflow, options, steps) : undefined;
    const notes = [...report.notes, ...(save && steps && !saved ? [NOT_SAVED] : [])];
    const result = { workflow: workflow.name, ...report, failure, notes, saved };
    results.push(result);
    if (!output.json)
      output.report(result, describeReport(result, { files, save, origin: project.origins.get(workflow) }));
  }

  const faults = results.filter(({ failure }) => failure).length;
  // A search that a fault has ended says little about what can be reached.
  const unreached = results.flatMap(({ failure, unvisited }) => (failure ? [] : unvisited)).length;
  const interrupted = stop.signal.aborted;
  const ok = faults === 0 && !interrupted && !(strict && unreached > 0);
  const totals = `${count(results.length, "workflow")}: ${count(faults, "fault")}, ${count(unreached, "unreached state")}.`;
  output.report(
    { ok, interrupted, reports: results },
    `${interrupted ? "Interrupted after" : "Explored"} ${totals}`,
  );
  if (!ok) process.exitCode = EXIT.failed;
}

function choose(all: Workflow[], { workflow: name, input }: ExploreFlags): Workflow[] {
  const chosen = all.filter((workflow) => name === undefined || workflow.name === name);
  if (chosen.length === 1 || (chosen.length > 1 && !input)) return chosen;
  const problem = name === undefined ? "--input is for one workflow." : `There is no workflow "${name}".`;
  const names = all.map((workflow) => workflow.name).join(", ");
  throw new CliError("USAGE", `${problem} Choose one with --workflow: ${names}.`);
}

/** The flags are checked already, but for whether the workflow takes that start. */
function blameFlags(error: unknown): never {
  if (!WaystateError.is(error, "INVALID_OPTION")) throw error;
  throw new CliError("USAGE", error.message.replace('the option "start" of explore()', "this --input"));
}

/** The error at the bottom, with the first line of its stack that is in the user's code. */
function causeOf(error: Error): string | undefined {
  let cause = error;
  for (let depth = 0; cause.cause instanceof Error && depth < 10; depth++) cause = cause.cause;
  const [frame] = userFrames(cause);
  return frame && `${cause.name}: ${cause.message} ${frame.trim()}`;
}
