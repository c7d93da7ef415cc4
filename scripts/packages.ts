import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** What a subpath exports: a file, or a target for each condition. */
export type Target = string | { [condition: string]: Target };

/** The fields of a `package.json` that packaging reads. */
export interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  files: string[];
  exports: Record<string, Target>;
  /** A package that has this is shipped as a bundle, by ship.ts. */
  publishConfig?: { exports: Record<string, Target> };
  bin?: Record<string, string>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
}

export interface Package {
  /** Its name without the scope. */
  id: string;
  folder: string;
  manifest: Manifest;
}

export const root = join(import.meta.dirname, "..");

export function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Manifest;
}

/** Every package that users install. */
export const packages: Package[] = ["packages", "apps"]
  .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
  .filter((folder) => existsSync(join(folder, "package.json")))
  .map((folder) => ({ folder, manifest: manifestIn(folder) }))
  .filter(({ manifest }) => !manifest.private)
  .map((found) => ({ ...found, id: found.manifest.name.replace("@waystate/", "") }));

/** Renames each package in `text` to its subpath of the single package, which can import itself by name. */
export function toSinglePackage(text: string): string {
  return text
    .replaceAll(/@waystate\/[\w-]+(?=\/package\.json)|@waystate\/core\b/g, "waystate")
    .replaceAll("@waystate/", "waystate/");
}
