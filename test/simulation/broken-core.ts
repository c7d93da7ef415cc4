import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Core } from "./versions.js";

const CORE = fileURLToPath(new URL("../../packages/core", import.meta.url));

/** Replaces the one place in a built file that has `find`. */
export interface Patch {
  file: string;
  find: string;
  replace: string;
}

/** Copies the built core into the empty folder `dir`, patches it, and loads it. */
export async function brokenCore(dir: string, { file, find, replace }: Patch): Promise<Core> {
  cpSync(join(CORE, "dist"), join(dir, "dist"), {
    recursive: true,
    filter: (path) => !/\.(ts|map)$/.test(path),
  });
  cpSync(join(CORE, "package.json"), join(dir, "package.json"));
  symlinkSync(join(CORE, "node_modules"), join(dir, "node_modules"), "junction");
  const path = join(dir, "dist", file);
  const parts = readFileSync(path, "utf8").split(find);
  if (parts.length !== 2)
    throw new Error(`The patch no longer applies: ${file} has ${parts.length - 1} places with ${find}`);
  writeFileSync(path, parts.join(replace));
  return import(join(dir, "dist", "index.js"));
}
