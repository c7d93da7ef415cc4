// Gathers the built packages into dist/, as the single package `waystate`. Files stay apart, so that stack
// traces, declarations and paths relative to a module are the same in both forms.

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packages, root, toSinglePackage } from "./packages.js";

const dist = join(root, "dist");
rmSync(dist, { recursive: true, force: true });

for (const { id, folder, manifest } of packages) {
  for (const name of manifest.files.filter((entry) => !entry.startsWith("!"))) {
    cpSync(join(folder, name), join(dist, id, name), {
      recursive: true,
      filter: (path) => !path.endsWith(".tsbuildinfo"),
    });
  }
}

for (const name of readdirSync(dist, { recursive: true, encoding: "utf8" })) {
  const path = join(dist, name);
  if (/\.[jt]s$/.test(name)) writeFileSync(path, toSinglePackage(readFileSync(path, "utf8")));
}
