// Builds the single package when npm installs Waystate from git. pnpm takes `prepack` for that, and runs this
// after every install in the workspace, where there is nothing to do.

import { execSync } from "node:child_process";

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  // npm sets this in its throwaway clone, which has no use for a compiled SQLite. Any other clone does.
  if (process.env._PACOTE_NO_PREPARE_) process.env.pnpm_config_ignore_scripts = "true";
  execSync("npm run prepack", { stdio: "inherit" });
}
