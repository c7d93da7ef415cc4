import { inject, test } from "vitest";
import { tempDir } from "../support/temp-dir.js";
import { documented } from "./documented.js";
import { entries } from "./entries.js";
import { expectWorkingInstall } from "./expect-working-install.js";
import { expectFirstWorkflow } from "./first-workflow.js";
import { shell } from "./shell.js";

test.for(["npm", "pnpm"])("the tarballs install with %s", async (manager) => {
  const dir = tempDir();
  await shell(dir, 'cp -r "$TARBALLS" tarballs', { TARBALLS: inject("tarballs") });
  await expectFirstWorkflow(dir, documented(`With ${manager}`));

  await shell(
    dir,
    documented("A server of your own").replaceAll("npm install", "npm add").replaceAll("npm", manager),
  );
  await expectWorkingInstall(dir, entries());
});
