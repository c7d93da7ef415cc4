// Node spends far longer on finding and linking hundreds of small modules than on running them. So a package that
// servers load at start-up is shipped as a bundle of what tsc has built. The workspace itself runs tsc's files.

import { cpSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import type { Manifest, Package } from "./packages.js";

/** The manifest that users get, as `pnpm pack` writes it. */
export function shippedManifest({ publishConfig, ...manifest }: Manifest): Manifest {
  return { ...manifest, ...publishConfig };
}

/** Writes a built package's bundle into `dir`. Its entry points share chunks, so each class exists once. */
export async function writeBundle({ folder, manifest }: Omit<Package, "id">, dir: string): Promise<void> {
  rmSync(dir, { recursive: true, force: true });
  await build({
    cwd: join(folder, "dist"),
    input: Object.values(manifest.exports).flatMap((target) =>
      typeof target === "string" ? [] : join(folder, target.default as string),
    ),
    platform: "node",
    external: /^(@|\w[\w-]*($|\/|:\w))/,
    tsconfig: false,
    // Nothing is minified, and a comment names the file that each part came from, so a stack trace can be read.
    output: { dir, chunkFileNames: "part-[name].js", comments: false, minifyInternalExports: false },
  });
}

/** Puts into `target` the code and the declarations that users get of a built package. */
export async function ship(from: Package, target: string): Promise<void> {
  const { folder, manifest } = from;
  const isBundled = manifest.publishConfig !== undefined;
  const isShipped = (path: string): boolean =>
    isBundled ? path.endsWith(".d.ts") || statSync(path).isDirectory() : !path.endsWith(".tsbuildinfo");
  rmSync(target, { recursive: true, force: true });
  for (const name of isBundled ? ["dist"] : manifest.files.filter((entry) => !entry.startsWith("!")))
    cpSync(join(folder, name), join(target, name), { recursive: true, filter: isShipped });
  if (isBundled) await writeBundle(from, join(target, "dist/bundle"));
}

/** Puts a built package into a `node_modules` folder as its tarball would, without its dependencies. */
export async function install(from: Package, nodeModules: string): Promise<void> {
  const target = join(nodeModules, from.manifest.name);
  await ship(from, target);
  writeFileSync(join(target, "package.json"), JSON.stringify(shippedManifest(from.manifest), null, 2));
}
