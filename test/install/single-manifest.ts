import { packages, type Target, toSinglePackage } from "../../scripts/packages.js";
import { shippedManifest } from "../../scripts/ship.js";

/** The packages whose dependencies a user of the single package installs only if they need them. */
export const OPTIONAL = ["mcp", "postgres", "react"];

function moved(id: string, target: Target): Target {
  if (typeof target === "string") return `./dist/${id}${target.slice(1)}`;
  return Object.fromEntries(
    Object.entries(target).map(([condition, inner]) => [condition, moved(id, inner)]),
  );
}

const thirdParty = (from: typeof packages, field: "dependencies" | "peerDependencies") =>
  from
    .flatMap(({ manifest }) => Object.entries(manifest[field] ?? {}))
    .filter(([name]) => !name.startsWith("@waystate/"));

const always = packages.filter(({ id }) => !OPTIONAL.includes(id));
const required = thirdParty(always, "dependencies");
const needs = (from: typeof packages) => [
  ...thirdParty(from, "dependencies"),
  ...thirdParty(from, "peerDependencies"),
];
const optional = needs(packages).filter(([name]) => !needs(always).some(([other]) => other === name));

/** The fields of the root's `package.json` that follow from the packages' own. */
export const singleManifest = {
  exports: Object.fromEntries([
    ...packages.flatMap(({ id, manifest }) =>
      Object.entries(shippedManifest(manifest).exports)
        .filter(([path]) => path !== "./package.json")
        .map(([path, target]) => [
          toSinglePackage(manifest.name + path.slice(1)).replace("waystate", "."),
          moved(id, target),
        ]),
    ),
    ["./package.json", "./package.json"],
  ]),
  bin: Object.fromEntries(
    packages.flatMap(({ id, manifest }) => Object.entries(moved(id, manifest.bin ?? {}))),
  ),
  dependencies: Object.fromEntries(required),
  peerDependencies: Object.fromEntries([...thirdParty(packages, "peerDependencies"), ...optional]),
  peerDependenciesMeta: Object.fromEntries(optional.map(([name]) => [name, { optional: true }])),
};
