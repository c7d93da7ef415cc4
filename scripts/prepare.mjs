// Builds the single package when npm installs Waystate from git or from a clone.

import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

// pnpm runs this after every install in the workspace, where there is nothing to do.
// npm also runs it for a link to an installed copy, which is built and has no sources.
if (!process.env.npm_config_user_agent?.startsWith("pnpm") && existsSync("pnpm-workspace.yaml")) {
  // npm sets this in its throwaway clone, which has no use for a compiled SQLite. Any other clone does.
  if (process.env._PACOTE_NO_PREPARE_) process.env.pnpm_config_ignore_scripts = "true";
  execSync("npm run prepack", { stdio: "inherit" });
}
