import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { spawnServer } from "../support/server-process.js";
import { tempDir } from "../support/temp-dir.js";
import type { Site } from "./caller.js";
import { play } from "./customers.js";
import { casesOf, ROUNDS } from "./plans.js";
import { fileWorld } from "./world.js";

const here = (file: string) => fileURLToPath(new URL(file, import.meta.url));

/** Finds the last of a chain of packages, each of which depends on the next. */
const resolveChain = (...names: string[]) =>
  names.reduce((from, name) => createRequire(from).resolve(name), here("."));

/**
 * The SQLite server as one file with a warm code cache. Loading its modules would take most of each short life, and
 * this way the same code starts several times faster.
 */
export async function fastServer() {
  const dir = tempDir();
  const program = { script: here("run-bundle.cjs"), env: { BUNDLE: join(dir, "server.js") } };
  writeFileSync(program.env.BUNDLE, `(function (require, __filename) {${await bundle()}\n})`);

  const worldFile = join(dir, "world.jsonl");
  const store = { factory: "sqlite", args: [":memory:"] };
  const world = fileWorld(worldFile);
  const server = spawnServer(program.script, {
    ...program.env,
    SETTINGS: JSON.stringify({ store, worldFile }),
  });
  const base = await server.listening;
  if (!base) throw new Error(`The bundle did not start: ${server.stderr()}`);
  const site: Site = { world, base: async () => base, pause: () => sleep(50) };
  const cases = ROUNDS.flatMap((round, number) => casesOf(round, number));
  await Promise.all(cases.map((each) => play(site, each)));
  if ((await server.kill("SIGTERM")) !== 0) throw new Error(`No code cache was written: ${server.stderr()}`);
  return program;
}

async function bundle(): Promise<string> {
  const { build } = await import(pathToFileURL(resolveChain("vitest/package.json", "vite", "rolldown")).href);
  const addon = resolveChain("better-sqlite3/build/Release/better_sqlite3.node");
  const { output } = await build({
    input: here("sqlite-server.mjs"),
    platform: "node",
    write: false,
    external: [addon],
    // `bindings` looks for SQLite's addon around the file that calls it, which a bundle has moved.
    plugins: [
      {
        name: "addon",
        load: {
          filter: { id: /[\\/]bindings\.js$/ },
          handler: () => `module.exports = () => require(${JSON.stringify(addon)});`,
        },
      },
    ],
    output: { format: "cjs", codeSplitting: false, minify: true },
  });
  return output[0].code;
}
