// Installs the built packages as an application would have them. Links would not do: they resolve to the
// workspace's own SQLite binding, which may have been compiled for another Node, and to files that are not bundled.
import { join } from "node:path";
import { createJiti } from "jiti";

const NEEDED = ["core", "openai", "patterns", "postgres", "server", "sqlite"];

const jiti = createJiti(import.meta.url);
const { packages } = await jiti.import("../scripts/packages.ts");
const { install } = await jiti.import("../scripts/ship.ts");
for (const each of packages)
  if (NEEDED.includes(each.id)) await install(each, join(import.meta.dirname, "node_modules"));
