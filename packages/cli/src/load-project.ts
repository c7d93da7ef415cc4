import { statSync } from "node:fs";
import { resolve } from "node:path";
import { inspect } from "node:util";
import type { EngineOptions, Workflow } from "@waystate/core";
import type { RouterOptions } from "@waystate/server";
import { createJiti } from "jiti";
import { CliError } from "./failure.js";

/** Where a workflow is exported: under `name`, or at `index` in the array of that name. */
export interface Origin {
  file: string;
  name: string;
  index?: number;
}

/** What the user's files export. */
export interface Project {
  workflows: Workflow[];
  origins: Map<Workflow, Origin>;
  authenticate?: RouterOptions["authenticate"];
  engineOptions?: Omit<EngineOptions, "workflows" | "store">;
  routerOptions?: Omit<RouterOptions, "authenticate">;
}

const SETTINGS = { authenticate: "function", engineOptions: "object", routerOptions: "object" };
/** Dropping one of these without a word would lose threads, or leave a server open. */
const MISPLACED = [
  ["engineOptions", "store", "Pass --db instead."],
  ["engineOptions", "workflows", "Export them instead."],
  ["routerOptions", "authenticate", "Export it on its own."],
] as const;

/** Imports `files`, and gathers the workflows that they export, alone or in arrays, and their settings. */
export async function loadProject(files: string[]): Promise<Project> {
  const origins = new Map<Workflow, Origin>();
  const settings: Record<string, unknown> = {};
  for (const file of files) {
    const exported = await importFile(file);
    for (const [name, value] of Object.entries(exported)) {
      for (const [index, each] of [value].flat().entries())
        if (isWorkflow(each) && !origins.has(each))
          origins.set(each, { file, name, ...(Array.isArray(value) && { index }) });
    }
    for (const [name, type] of Object.entries(SETTINGS)) {
      const value = exported[name];
      if (value === undefined) continue;
      if (typeof value !== type || value === null)
        throw invalid(`${name} in ${file} must be of type ${type}.`);
      if ((settings[name] ??= value) !== value) throw invalid(`${file} exports a second ${name}. Keep one.`);
    }
  }
  for (const [setting, name, fix] of MISPLACED)
    if (name in Object(settings[setting])) throw invalid(`${setting} cannot hold ${name}. ${fix}`);
  if (origins.size === 0)
    throw invalid(`No workflow is exported by ${files.join(", ")}. Add: export default workflow(machine)`);
  return { ...settings, workflows: [...origins.keys()], origins };
}

// Only TypeScript is compiled. Packages load as Node loads them, so that there is one copy of each.
const jiti = createJiti(import.meta.url, { fsCache: false, interopDefault: false, tsconfigPaths: true });

async function importFile(file: string): Promise<Record<string, unknown>> {
  const found = statSync(file, { throwIfNoEntry: false });
  if (found?.isDirectory())
    throw new CliError("USAGE", `"${file}" is a folder. Name the files that export your workflows.`);
  if (!found?.isFile()) throw new CliError("USAGE", `There is no file ${file}.`);
  try {
    return Object(await jiti.import(resolve(file))) as Record<string, unknown>;
  } catch (error) {
    throw new CliError("LOAD_FAILED", `Cannot load ${file}: ${missingPackage(error) ?? ownFrames(error)}`);
  }
}

/** The first thing that goes wrong in a new project or a fresh clone. */
function missingPackage(error: unknown): string | undefined {
  const message = error instanceof Error ? error.message : "";
  const [, name, importer] = /^Cannot find module '(@?\w[^':]*)'\nRequire stack:\n- (.+)/.exec(message) ?? [];
  return (
    name && `${importer} imports "${name}", which cannot be found. If it is a package, run "npm install".`
  );
}

/** The error, with the lines of its stack that are in the user's code. */
function ownFrames(error: unknown): string {
  return error instanceof Error ? [error.message.trim(), ...userFrames(error)].join("\n") : inspect(error);
}

export function userFrames(error: Error): string[] {
  return (error.stack ?? "")
    .split("\n")
    .filter((line) => /^\s+at .*:\d+/.test(line) && !/node_modules|node:|[\\/]dist[\\/]/.test(line));
}

function isWorkflow(value: unknown): value is Workflow {
  return typeof value === "object" && value !== null && "builtIn" in value && "machine" in value;
}

function invalid(message: string): CliError {
  return new CliError("INVALID_EXPORT", message);
}
