import { inject, test } from "vitest";
import { tempDir } from "../support/temp-dir.js";
import { documented } from "./documented.js";
import { entries } from "./entries.js";
import { expectWorkingInstall } from "./expect-working-install.js";
import { shell } from "./shell.js";

test.for(["npm", "pnpm"])("the tarballs install with %s", async (manager) => {
  const dir = tempDir();
  await shell(
    dir,
    `echo '{ "type": "module" }' > package.json; cp -r "$TARBALLS" tarballs\n${documented(`With ${manager}`)}`,
    {
      TARBALLS: inject("tarballs"),
    },
  );
  await expectWorkingInstall(dir, entries());
});
