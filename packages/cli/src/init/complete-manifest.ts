import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, sep } from "node:path";
import { CliError } from "../failure.js";

type Manager = "npm" | "pnpm";
type Entries = Record<string, string>;
type Manifest = Partial<Record<"scripts" | "dependencies" | "devDependencies", Entries>>;

const SCRIPTS = {
  dev: "waystate dev workflow.ts",
  test: "vitest run",
  check: "waystate check workflow.ts",
  start: "waystate serve workflow.ts",
};
/** What `npm init` and `pnpm init` write for a project that has no tests. */
const NO_TEST = 'echo "Error: no test specified" && exit 1';
/** Vitest 5 needs Node 22. */
const TOOLS = { vitest: "^4.1.0" };

/**
 * The `package.json` of `folder`, or a new one, with the scripts and dependencies that the template needs and it lacks.
 * `added` names those, and `dev` is the command that then serves the workflow.
 */
export function completeManifest(
  folder: string,
  manager: Manager,
): { text: string; added: string[]; dev: string } {
  const path = join(folder, "package.json");
  const before = existsSync(path) ? readFileSync(path, "utf8") : '{ "private": true, "type": "module" }';
  const manifest = parse(before, path);
  const added: string[] = [];

  for (const [name, script] of Object.entries(SCRIPTS)) {
    if ((manifest.scripts?.[name] ?? NO_TEST) !== NO_TEST) continue;
    manifest.scripts = { ...manifest.scripts, [name]: script };
    added.push(`the script ${name}`);
  }

  const copies = (...manifests: string[]): Entries =>
    Object.fromEntries(manifests.map((each) => copyOf(each, folder, manager)));
  const needed = {
    dependencies: copies(
      "@waystate/core/package.json",
      "@waystate/cli/package.json",
      "xstate/package.json",
      "zod/package.json",
    ),
    devDependencies: { ...copies("@waystate/testing/package.json"), ...TOOLS },
  };
  for (const field of ["dependencies", "devDependencies"] as const) {
    for (const [name, source] of Object.entries(needed[field])) {
      if (name in { ...manifest.dependencies, ...manifest.devDependencies }) continue;
      manifest[field] = { ...manifest[field], [name]: source };
      added.push(name);
    }
  }

  const run = manager === "pnpm" ? "pnpm exec" : "npx --no-install";
  return {
    text: `${JSON.stringify(manifest, undefined, /^[ \t]+(?=")/m.exec(before)?.[0] ?? 2)}\n`,
    added,
    dev: manifest.scripts?.dev === SCRIPTS.dev ? `${manager} run dev` : `${run} ${SCRIPTS.dev}`,
  };
}

function parse(text: string, path: string): Manifest {
  try {
    const manifest: unknown = JSON.parse(text.trimStart());
    if (manifest?.constructor === Object) return manifest;
  } catch {
    // Reported below.
  }
  throw new CliError("LOAD_FAILED", `${path} is not a JSON object. Mend it, or choose another folder.`);
}

/**
 * The dependency on the copy of a package that this command uses. Waystate is on no registry and must share its peers, so
 * that is a link, unless the project has installed the copy itself.
 */
function copyOf(manifest: string, project: string, manager: Manager): [name: string, source: string] {
  const path = locate(manifest);
  const { name, version } = JSON.parse(readFileSync(path, "utf8")) as { name: string; version: string };
  const folder = dirname(path);
  const isInstalled = folder.startsWith(join(realpathSync(project), "node_modules") + sep);
  // A version of Waystate would name a stranger's package on the registry.
  if (isInstalled && !name.includes("waystate")) return [name, `^${version}`];
  return [name, `${manager === "pnpm" ? "link" : "file"}:${folder}`];
}

function locate(manifest: string): string {
  try {
    return createRequire(import.meta.url).resolve(manifest);
  } catch {
    throw new CliError(
      "MISSING_PACKAGE",
      `A new project needs ${dirname(manifest)}. Install it beside this command.`,
    );
  }
}
