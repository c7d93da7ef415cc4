// Installs the built packages as an application would have them. Links would not do: they resolve to the
// workspace's own SQLite binding, which may have been compiled for another Node.
import { cpSync, rmSync } from "node:fs";

for (const name of ["core", "openai", "patterns", "postgres", "server", "sqlite"]) {
  const source = new URL(`../packages/${name}/`, import.meta.url);
  const target = new URL(`node_modules/@waystate/${name}/`, import.meta.url);
  rmSync(target, { recursive: true, force: true });
  for (const part of ["package.json", "dist"])
    cpSync(new URL(part, source), new URL(part, target), { recursive: true });
}
