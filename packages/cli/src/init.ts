import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { CliError } from "./failure.js";
import { manifest } from "./manifest.js";
import type { Output } from "./output.js";

const CORE = "@waystate/core";
const TSCONFIG = {
  compilerOptions: { target: "es2023", module: "preserve", strict: true, skipLibCheck: true, noEmit: true },
};

/** Writes a workflow into `folder`, and whichever project files it lacks. It changes no file that is there. */
export function init(folder: string, output: Output): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isFile())
    throw new CliError("USAGE", `${folder} is a file. Name a folder for the project.`);
  if (existsSync(join(folder, "workflow.ts")))
    throw new CliError("FILE_EXISTS", `${join(folder, "workflow.ts")} exists. Choose another folder.`);
  const files = {
    "workflow.ts": readFileSync(new URL("../template/workflow.ts", import.meta.url), "utf8"),
    "package.json": `${JSON.stringify(packageJson(), undefined, 2)}\n`,
    "tsconfig.json": `${JSON.stringify(TSCONFIG, undefined, 2)}\n`,
    ".gitignore": "node_modules\n.env\n.waystate\nwaystate.db*\n",
  };
  mkdirSync(folder, { recursive: true });
  const created: string[] = [];
  for (const [name, text] of Object.entries(files)) {
    if (existsSync(join(folder, name))) continue;
    writeFileSync(join(folder, name), text, { flag: "wx" });
    created.push(name);
  }
  const next = created.includes("package.json")
    ? ["npm install", "npm run dev"]
    : ["npx --no-install waystate dev workflow.ts"];
  output.report(
    { folder: resolve(folder), created, next },
    [
      `Created ${created.join(", ")} in ${resolve(folder)}`,
      "In that folder, run:",
      ...next.map((step) => `  ${step}`),
    ].join("\n"),
  );
}

/** Waystate is on no registry, so the project links to this command's copy of it, and of its peers. */
function packageJson(): object {
  const dependencies = [CORE, manifest.name, "xstate", "zod"].map((name) => [name, `file:${folderOf(name)}`]);
  return {
    private: true,
    type: "module",
    scripts: {
      dev: "waystate dev workflow.ts",
      check: "waystate check workflow.ts",
      start: "waystate serve workflow.ts",
    },
    dependencies: Object.fromEntries(dependencies) as object,
  };
}

function folderOf(name: string): string {
  return dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
}
