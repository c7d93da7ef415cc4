import { existsSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { publint } from "publint";
import { expect, inject, test } from "vitest";
import { manifestIn, packages, root } from "../../scripts/packages.js";
import { tempDir } from "../support/temp-dir.js";
import { shell } from "./shell.js";
import { singleManifest } from "./single-manifest.js";

test.for(packages)("the tarball of $id passes publint, and is complete", async ({ id, manifest }) => {
  const dir = tempDir();
  const tarball = join(inject("tarballs"), `waystate-${id}-${manifest.version}.tgz`);
  await shell(dir, 'tar -xzf "$TARBALL" --strip-components 1', { TARBALL: tarball });
  const read = (name: string) => readFileSync(join(dir, name), "utf8");

  expect((await publint({ pkgDir: dir, pack: false, strict: true })).messages).toEqual([]);
  expect(read("LICENSE")).toBe(readFileSync(join(root, "LICENSE"), "utf8"));
  expect(read("README.md")).toContain(`# ${manifest.name}\n`);

  // `pnpm deploy` copies a member's `files` too, and keeps the `exports` that it has in the workspace.
  const exported = JSON.stringify(manifest.exports).match(/\.\/dist\/[^"*]+\.js\b/g) ?? [];
  expect(exported.filter((name) => !existsSync(join(dir, name)))).toEqual([]);

  // An import that is not declared would work for as long as something else happens to install it.
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  const imported = readdirSync(dir, { recursive: true, encoding: "utf8" })
    .filter((name) => /^dist\/(?!static\/).*\.[jt]s$/.test(name))
    .flatMap((name) => [
      ...read(name).matchAll(/(?:^(?:import|export) .*from |import\()"((?:@[\w-]+\/)?\w[\w:-]*)/gm),
    ])
    .map(([, name]) => name!);
  expect([...new Set(imported)].filter((name) => !isBuiltin(name) && !declared.includes(name))).toEqual([]);
});

test("the single package has the exports, version and dependencies of the packages", () => {
  const single = manifestIn(root);
  expect(single).toEqual({ ...single, ...singleManifest });
  for (const { manifest } of packages) {
    const thirdParty = Object.entries(manifest.dependencies ?? {}).filter(
      ([name]) => !name.startsWith("@waystate/"),
    );
    expect({ ...single.peerDependencies, ...single.dependencies }).toMatchObject(
      Object.fromEntries(thirdParty),
    );
    expect(manifest.version).toBe(single.version);
  }
});
