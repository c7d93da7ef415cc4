import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { CliError } from "../failure.js";
import type { Output } from "../output.js";
import { completeManifest } from "./complete-manifest.js";

const TSCONFIG = {
  compilerOptions: { target: "es2023", module: "preserve", strict: true, skipLibCheck: true, noEmit: true },
};

/**
 * Writes a workflow and its test into `folder`, and whichever project files it lacks. Of the files that are there
 * it changes only `package.json`, and only adds to that.
 */
export function init(folder: string, output: Output): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isFile())
    throw new CliError("USAGE", `${folder} is a file. Name a folder for the project.`);
  if (existsSync(join(folder, "workflow.ts")))
    throw new CliError("FILE_EXISTS", `${join(folder, "workflow.ts")} exists. Choose another folder.`);
  mkdirSync(folder, { recursive: true });

  const manager = process.env.npm_config_user_agent?.startsWith("pnpm") ? "pnpm" : "npm";
  const manifest = completeManifest(folder, manager);
  const files = Object.entries({
    "workflow.ts": template("workflow.ts"),
    "workflow.test.ts": template("workflow.test.ts"),
    "package.json": manifest.text,
    "tsconfig.json": `${JSON.stringify(TSCONFIG, undefined, 2)}\n`,
    ".gitignore": "node_modules\n.env\n.waystate\nwaystate.db*\n",
  }).filter(([name]) => !existsSync(join(folder, name)));
  const created = files.map(([name]) => name);
  const added = created.includes("package.json") ? [] : manifest.added;
  for (const [name, text] of files) writeFileSync(join(folder, name), text, { flag: "wx" });
  if (added.length > 0) writeFileSync(join(folder, "package.json"), manifest.text);

  const next = [`${manager} install`, manifest.dev];
  output.report(
    { folder: resolve(folder), created, added, next },
    [
      `Created ${created.join(", ")} in ${resolve(folder)}`,
      ...(added.length > 0 ? [`Added to package.json: ${added.join(", ")}`] : []),
      "In that folder, run:",
      ...next.map((step) => `  ${step}`),
    ].join("\n"),
  );
}

function template(name: string): string {
  return readFileSync(new URL(`../../template/${name}`, import.meta.url), "utf8");
}
