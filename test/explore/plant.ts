import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { ExploreOptions } from "@waystate/testing";
import type { PlantedFault } from "./faults.js";
import { SUBJECTS, type SubjectName } from "./subjects.js";

const PACKAGES: Record<string, string> = {
  examples: fileURLToPath(new URL("../../apps/examples", import.meta.url)),
  patterns: fileURLToPath(new URL("../../packages/patterns", import.meta.url)),
};

function split(file: string): [home: string, path: string] {
  const [name = "", ...rest] = file.split("/");
  return [PACKAGES[name] ?? "", rest.join("/")];
}

const importFrom = (folder: string, path: string) => import(pathToFileURL(join(folder, "dist", path)).href);

export function unchanged(subject: SubjectName): Promise<ExploreOptions> {
  return SUBJECTS[subject]((file) => importFrom(...split(file)));
}

/** The subject of a fault, built from a copy of its package that has the fault. */
export async function planted({ name, subject, file, edits, kind }: PlantedFault): Promise<ExploreOptions> {
  const [home, path] = split(file);
  // From there, the copy finds the same dependencies.
  const copy = mkdtempSync(join(home, "node_modules", ".planted-"));
  try {
    cpSync(join(home, "dist"), join(copy, "dist"), {
      recursive: true,
      filter: (each) => !each.endsWith(".ts"),
    });
    writeFileSync(join(copy, "package.json"), '{ "type": "module" }');
    let source = readFileSync(join(copy, "dist", path), "utf8");
    for (const [from, to] of edits) {
      if (source.replace(from, to) === source)
        throw new Error(`${file} no longer has the place for: ${name}`);
      source = source.replace(from, to);
    }
    writeFileSync(join(copy, "dist", path), source);
    const options: ExploreOptions = await SUBJECTS[subject]((each) => importFrom(copy, split(each)[1]));
    if (kind === "invariant") return options;
    return { ...options, setup: async () => ({ ...(await options.setup()), invariant: undefined }) };
  } finally {
    rmSync(copy, { recursive: true });
  }
}
