import { packages } from "../../scripts/packages.js";

/** Every module that a user can import, but for those of the packages in `except`. */
export function entries(except: string[] = []) {
  return packages
    .filter(({ id }) => !except.includes(id))
    .flatMap(({ manifest }) => Object.keys(manifest.exports).map((path) => manifest.name + path.slice(1)))
    .filter((name) => !name.endsWith(".json"));
}
