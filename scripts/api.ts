// Writes the public API of each package to api/. With --check it writes nothing, and fails on a difference.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTwoFilesPatch } from "diff";
import { listApi } from "./list-api.js";
import { packages, root } from "./packages.js";

const folder = join(root, "api");
const listings = listApi(packages);

if (process.argv.includes("--check")) {
  for (const name of new Set([...listings.keys(), ...readdirSync(folder)])) {
    const path = join(folder, name);
    const committed = existsSync(path) ? readFileSync(path, "utf8").replaceAll("\r\n", "\n") : "";
    const built = listings.get(name) ?? "";
    if (committed === built) continue;
    console.error(createTwoFilesPatch(`api/${name}`, "as built", committed, built));
    process.exitCode = 1;
  }
  if (process.exitCode)
    console.error("The public API has changed. If you meant that, run `npm run api` and commit api/.");
} else {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const [name, text] of listings) writeFileSync(join(folder, name), text);
}
