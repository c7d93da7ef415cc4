import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { publint } from "publint";
import { expect, inject, test } from "vitest";
import { toSinglePackage } from "../../scripts/packages.js";
import { tempDir } from "../support/temp-dir.js";
import { documented } from "./documented.js";
import { entries } from "./entries.js";
import { expectWorkingInstall } from "./expect-working-install.js";
import { shell } from "./shell.js";
import { OPTIONAL, singleManifest } from "./single-manifest.js";

test("the single package installs from git, with no optional dependency until it is asked for", async () => {
  const dir = tempDir();
  const install = documented("From git").replace(
    "file:///path/to/waystate",
    pathToFileURL(inject("repository")).href,
  );
  await shell(dir, `echo '{ "type": "module" }' > package.json\n${install}`);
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
  await shell(dir, documented("PostgreSQL and MCP") + documented("React"));
  for (const id of OPTIONAL) await shell(dir, `node --input-type=module --eval 'import "waystate/${id}"'`);
});
