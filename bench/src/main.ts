import { readFileSync, writeFileSync } from "node:fs";
import { arch, cpus, totalmem, type } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { report } from "./report.js";
import { AGAINST_PEERS } from "./rows/against-peers.js";
import { AT_SCALE } from "./rows/at-scale.js";
import { MAP_EACH } from "./rows/map-each.js";
import type { Row } from "./rows/row.js";
import { type RowResult, runRow } from "./run-row.js";

const ROWS = [...AGAINST_PEERS, ...AT_SCALE, MAP_EACH];
const PACKAGES = [
  "@waystate/core",
  "xstate",
  "better-sqlite3",
  "@langchain/langgraph",
  "@langchain/langgraph-checkpoint-sqlite",
  "@mastra/core",
  "@mastra/libsql",
  "express",
  "openai",
];
const USAGE = `Usage: npm run bench -- [row...] [options]

Rows (default: all): ${ROWS.map(({ name }) => name).join(", ")}

  --rounds N      How many samples each entrant gives
  --only LABEL    Only the entrants with this label; may be repeated
  --profile DIR   Writes a CPU profile of each entrant's process into bench/DIR

The figures are also written to bench/results.json.`;

/** Throws for anything on the command line that would measure nothing. */
function readCommandLine(): { rows: Row[]; nodeOptions: string[] } {
  const { values, positionals: names } = parseArgs({
    allowPositionals: true,
    options: {
      rounds: { type: "string" },
      only: { type: "string", multiple: true },
      profile: { type: "string" },
    },
  });
  const { rounds, only, profile } = values;
  if (rounds !== undefined && !/^[1-9]\d*$/.test(rounds))
    throw new Error("--rounds takes a whole number from 1.");
  const rows = (names.length > 0 ? names : ROWS.map(({ name }) => name)).map((name) => {
    const row = ROWS.find((each) => each.name === name);
    if (!row) throw new Error(`There is no row "${name}".`);
    const entrants = Object.entries(row.entrants).filter(([label]) => !only || only.includes(label));
    if (entrants.length === 0)
      throw new Error(`The entrants of "${name}" are: ${Object.keys(row.entrants).join("; ")}.`);
    return { ...row, entrants: Object.fromEntries(entrants), rounds: Number(rounds ?? row.rounds) };
  });
  return { rows, nodeOptions: profile ? ["--cpu-prof", `--cpu-prof-dir=${resolve(profile)}`] : [] };
}

function versionOf(name: string): string {
  const manifest = readFileSync(new URL(`../node_modules/${name}/package.json`, import.meta.url), "utf8");
  return (JSON.parse(manifest) as { version: string }).version;
}

let command;
try {
  command = readCommandLine();
} catch (error) {
  console.error(`${(error as Error).message}\n\n${USAGE}`);
  process.exit(2);
}

const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()} ${arch()}`;
const versions = {
  node: process.versions.node,
  ...Object.fromEntries(PACKAGES.map((name) => [name, versionOf(name)])),
};
console.log(
  `${machine}\n${Object.entries(versions)
    .map((entry) => entry.join(" "))
    .join(", ")}`,
);

const rows: RowResult[] = [];
for (const row of command.rows) {
  const result = await runRow(row, command.nodeOptions);
  console.log(`\n${report(result)}`);
  rows.push(result);
  writeFileSync(
    new URL("../results.json", import.meta.url),
    JSON.stringify({ machine, versions, rows }, null, 2),
  );
}
