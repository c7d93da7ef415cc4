import { readFileSync, writeFileSync } from "node:fs";
import { arch, cpus, totalmem, type } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { openPostgresServer } from "./postgres-server.js";
import { killRemotes } from "./remote.js";
import { report, summary } from "./report.js";
import { AGAINST_PEERS } from "./rows/against-peers.js";
import { AT_SCALE, RELAY } from "./rows/at-scale.js";
import { MAP_EACH } from "./rows/map-each.js";
import { ON_POSTGRES } from "./rows/on-postgres.js";
import type { Row } from "./rows/row.js";
import { type RowResult, runRow } from "./run-row.js";

const USUAL = [...AGAINST_PEERS, RELAY, ...ON_POSTGRES];
const SLOW = [...AT_SCALE, MAP_EACH];
const ROWS = [...USUAL, ...SLOW];
const WARM_SECONDS = 8;
const PACKAGES = [
  "@waystate/core",
  "xstate",
  "better-sqlite3",
  "@langchain/langgraph",
  "@langchain/langgraph-checkpoint-sqlite",
  "@langchain/langgraph-checkpoint-postgres",
  "@dbos-inc/dbos-sdk",
  "pg",
  "@mastra/core",
  "@mastra/libsql",
  "express",
  "openai",
];
const namesOf = (rows: Row[]): string[] => rows.map(({ name }) => name);
const USAGE = `Usage: npm run bench -- [row...] [options]

Rows that run by default: ${namesOf(USUAL).join(", ")}
Slow rows: ${namesOf(SLOW).join(", ")}

  --all           Runs the slow rows too
  --warm SECONDS  The CPU time for which a timed entrant warms up (default: ${WARM_SECONDS})
  --rounds N      How many samples each entrant gives
  --only LABEL    Only the entrants with this label; may be repeated
  --profile DIR   Writes a CPU profile of each entrant's process into bench/DIR

The rows on PostgreSQL use DATABASE_URL, or else start a server of their own.
The figures are also written to bench/results.json.`;

/** Throws for anything on the command line that would measure nothing. */
function readCommandLine(): { rows: Row[]; nodeOptions: string[]; warm: number } {
  const { values, positionals: names } = parseArgs({
    allowPositionals: true,
    options: {
      all: { type: "boolean" },
      warm: { type: "string", default: `${WARM_SECONDS}` },
      rounds: { type: "string" },
      only: { type: "string", multiple: true },
      profile: { type: "string" },
    },
  });
  const { all, warm, rounds, only, profile } = values;
  if (rounds !== undefined && !/^[1-9]\d*$/.test(rounds))
    throw new Error("--rounds takes a whole number from 1.");
  if (!/^\d+(\.\d+)?$/.test(warm)) throw new Error("--warm takes a number of seconds.");
  const rows = (names.length > 0 ? names : namesOf(all ? ROWS : USUAL)).map((name) => {
    const row = ROWS.find((each) => each.name === name);
    if (!row) throw new Error(`There is no row "${name}".`);
    const entrants = Object.entries(row.entrants).filter(([label]) => !only || only.includes(label));
    if (entrants.length === 0)
      throw new Error(`The entrants of "${name}" are: ${Object.keys(row.entrants).join("; ")}.`);
    return { ...row, entrants: Object.fromEntries(entrants), rounds: Number(rounds ?? row.rounds) };
  });
  return {
    rows,
    warm: Number(warm),
    nodeOptions: profile ? ["--cpu-prof", `--cpu-prof-dir=${resolve(profile)}`] : [],
  };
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

// Without this, an interrupt would skip the handlers that stop the entrants and the throwaway server.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
process.once("exit", killRemotes);

const server = command.rows.some((row) => row.postgres)
  ? await openPostgresServer().catch((error: Error) => {
      console.error(error.message);
      process.exit(2);
    })
  : undefined;

const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()} ${arch()}`;
const versions = {
  node: process.versions.node,
  ...(server && { postgresql: server.version }),
  ...Object.fromEntries(PACKAGES.map((name) => [name, versionOf(name)])),
};
console.log(
  `${machine}\n${Object.entries(versions)
    .map((entry) => entry.join(" "))
    .join(", ")}`,
);

const rows: RowResult[] = [];
for (const row of command.rows) {
  const result = await runRow(row, { ...command, server });
  console.log(`\n${report(result)}`);
  rows.push(result);
  writeFileSync(
    new URL("../results.json", import.meta.url),
    JSON.stringify({ machine, versions, rows }, null, 2),
  );
}
await server?.close();
console.log(`\n${summary(rows)}`.trimEnd());
