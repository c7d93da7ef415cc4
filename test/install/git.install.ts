import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { expect, test } from "vitest";
import { root, toSinglePackage } from "../../scripts/packages.js";
import { tempDir } from "../support/temp-dir.js";
import { documented } from "./documented.js";
import { entries } from "./entries.js";
import { expectWorkingInstall } from "./expect-working-install.js";
import { expectFirstWorkflow } from "./first-workflow.js";
import { shell } from "./shell.js";
import { OPTIONAL, singleManifest } from "./single-manifest.js";

test("five commands lead from an empty folder to an approved workflow, with no optional dependency", async () => {
  const dir = tempDir();
  const commands = documented("Five commands", "sh", "docs/first-workflow.md");
  expect(commands.trim().split(/[\n;&|]+/).length).toBeLessThanOrEqual(5);
  await expectFirstWorkflow(dir, commands);

  await shell(dir, documented("A server of your own"));
  await expectWorkingInstall(dir, entries(OPTIONAL).map(toSinglePackage), toSinglePackage);

  await shell(tempDir(), '"$BIN" init && npm install && npm run check', {
    BIN: join(dir, "node_modules/.bin/waystate"),
  });

  const installed = (name: string) => existsSync(join(dir, "node_modules", name));
  expect(["waystate/LICENSE", "waystate/README.md"].filter((name) => !installed(name))).toEqual([]);
  expect(
    (await publint({ pkgDir: join(dir, "node_modules/waystate"), pack: false, strict: true })).messages,
  ).toEqual([]);

  expect(Object.keys(singleManifest.peerDependenciesMeta).filter(installed)).toEqual([]);
  await expect(shell(dir, "node_modules/.bin/waystate check workflow.ts --db postgres://")).rejects.toThrow(
    "install pg and pg-boss",
  );
  await shell(dir, documented("Optional parts"));
  for (const id of OPTIONAL) await shell(dir, `node --input-type=module --eval 'import "waystate/${id}"'`);
});

test("pnpm installs the tarball that is packed from git", async () => {
  // The test above builds from nothing, so this one may take the build from a copy of this checkout's cache.
  const cache = tempDir();
  cpSync(join(root, ".turbo/cache"), cache, { recursive: true });
  await expectFirstWorkflow(tempDir(), documented("From git, with pnpm"), {
    TURBO_CACHE_DIR: cache,
  });
});
