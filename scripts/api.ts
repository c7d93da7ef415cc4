// Writes the public API of each package to api/, and the manual's generated pages to docs/reference/.
// With --check it writes nothing, and fails on a difference.

import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTwoFilesPatch } from "diff";
import { listApi, readBuilt } from "./list-api.js";
import { packages, root } from "./packages.js";
import { commandsPage } from "./reference/commands.js";
import { optionsPage } from "./reference/options.js";
import { routesPage } from "./reference/routes.js";

const files = readBuilt(packages, (built) =>
  listApi(packages, built)
    .set("docs/reference/options.md", optionsPage(packages, built))
    .set("docs/reference/commands.md", commandsPage())
    .set("docs/reference/routes.md", routesPage()),
);

for (const name of new Set([
  ...files.keys(),
  ...readdirSync(join(root, "api")).map((each) => `api/${each}`),
])) {
  const path = join(root, name);
  const committed = existsSync(path) ? readFileSync(path, "utf8").replaceAll("\r\n", "\n") : "";
  const built = files.get(name) ?? "";
  if (committed === built) continue;
  if (process.argv.includes("--check")) {
    console.error(createTwoFilesPatch(name, "as built", committed, built));
    process.exitCode = 1;
  } else if (built) writeFileSync(path, built);
  else rmSync(path);
}
if (process.exitCode)
  console.error(
    "The public API has changed. If you meant that, run `npm run api` and commit what it writes.",
  );
