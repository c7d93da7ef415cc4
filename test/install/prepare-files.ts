import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { root } from "../../scripts/packages.js";
import { shell } from "./shell.js";

declare module "vitest" {
  interface ProvidedContext {
    /** A git repository of the working tree, so that uncommitted changes are tested too. */
    repository: string;
    tarballs: string;
  }
}

export default async function prepareFiles(project: TestProject) {
  const dir = mkdtempSync(join(tmpdir(), "waystate-install-"));
  const sqlite = realpathSync(join(root, "node_modules/better-sqlite3"));
  const { version } = JSON.parse(readFileSync(join(sqlite, "package.json"), "utf8"));
  const prebuilt = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  await shell(
    root,
    `git init --quiet "$DIR/repository"
    export GIT_DIR="$DIR/repository/.git" GIT_WORK_TREE=.
    git add --all
    git -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false commit --quiet --message test
    unset GIT_DIR GIT_WORK_TREE

    rm -rf tarballs
    npm run tarballs
    mv tarballs "$DIR"
    tar -czf "$DIR/${prebuilt}" -C "$SQLITE" build/Release/better_sqlite3.node`,
    { DIR: dir, SQLITE: sqlite },
  );
  // better-sqlite3's own install script looks here before it downloads a binary or compiles one for minutes.
  process.env.npm_config_better_sqlite3_local_prebuilds = dir;
  project.provide("repository", join(dir, "repository"));
  project.provide("tarballs", join(dir, "tarballs"));
  return () => rmSync(dir, { recursive: true, force: true });
}
