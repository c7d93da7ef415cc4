import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { tempDir } from "../support/temp-dir.js";
import { documented } from "./documented.js";
import { entries } from "./entries.js";
import { expectWorkingInstall } from "./expect-working-install.js";
import { shell } from "./shell.js";

test("the packages are members of another pnpm workspace", async () => {
  const dir = tempDir();
  mkdirSync(join(dir, "my-app"));
  writeFileSync(join(dir, "package.json"), '{ "private": true }');
  writeFileSync(join(dir, "my-app/package.json"), '{ "name": "my-app", "type": "module" }');
  writeFileSync(join(dir, "pnpm-workspace.yaml"), documented("In your pnpm workspace", "yaml"));
  await shell(dir, documented("In your pnpm workspace"));
  await shell(join(dir, "my-app"), "node_modules/.bin/waystate init");
  await expectWorkingInstall(
    join(dir, "my-app"),
    entries(["ai-sdk", "mcp", "patterns", "postgres", "client", "react", "studio"]),
  );
});
