// pnpm runs this in the folder of a package that is shipped as a bundle, before it packs that package.

import { resolve } from "node:path";
import { manifestIn } from "./packages.js";
import { writeBundle } from "./ship.js";

await writeBundle({ folder: process.cwd(), manifest: manifestIn(".") }, resolve("dist/bundle"));
