import { createRequire } from "node:module";

/** The package that this command came in: its own, or the single package that holds them all. */
export const manifest = createRequire(import.meta.url)("@waystate/cli/package.json") as {
  name: string;
  version: string;
};
