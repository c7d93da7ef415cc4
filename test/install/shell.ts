import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { root } from "../../scripts/packages.js";

const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/**
 * A user's environment, with nothing of what `npm run` and vitest add to lead back to this checkout. With `CI`, pnpm would
 * refuse to add to a lockfile.
 */
export const userEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(?!config_)|npm_config_(local_prefix|user_agent)|NODE_(ENV|PATH)|INIT_CWD|CI$)/.test(name),
    ),
  ),
  PATH: process.env.PATH?.split(":")
    .filter((folder) => !folder.includes("node_modules"))
    .join(":"),
};

/** The arguments with which bash runs `script`, in which `pnpm` is the version that this repository pins. */
export const bash = (script: string) => ["-euc", `pnpm() { npx --yes ${packageManager} "$@"; }\n${script}`];

/** Runs lines of shell in `cwd`. Resolves with stdout. */
export async function shell(cwd: string, script: string, env: Record<string, string> = {}) {
  const done = promisify(execFile)("bash", bash(script), {
    cwd,
    env: { ...userEnv, ...env },
    maxBuffer: 2 ** 26,
  });
  const { stdout } = await done.catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}
