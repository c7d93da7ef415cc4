// Gathers the built packages into dist/, as the single package `waystate`. Each keeps the files that its tarball
// exports, so that stack traces, declarations and paths relative to a module are the same in both forms.

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packages, root, toSinglePackage } from "./packages.js";
import { ship } from "./ship.js";

const dist = join(root, "dist");
rmSync(dist, { recursive: true, force: true });

for (const each of packages) await ship(each, join(dist, each.id));

for (const name of readdirSync(dist, { recursive: true, encoding: "utf8" })) {
  const path = join(dist, name);
  if (/\.[jt]s$/.test(name)) writeFileSync(path, toSinglePackage(readFileSync(path, "utf8")));
}
