// Measures how many runs a second explore() makes on the refund desk, with its real ledger and a setup for each run.

import { explore } from "@waystate/testing";
import { openLedger } from "../../apps/examples/dist/refund-desk/ledger.js";
import { refundDesk } from "../../apps/examples/dist/refund-desk/refund-desk.js";

const TARGET = 200;
const SEEDS = [1, 2, 3, 4, 5];
const model = { provider: "none", name: "none", stream() {} };
let steps = 0;

function setup() {
  const ledger = openLedger(":memory:");
  return {
    workflow: refundDesk({ ledger, modelFor: () => model }),
    invariant: () => (steps++, ledger.payments().length <= 1),
    cleanup: () => ledger.close(),
  };
}

const rates = [];
for (const seed of SEEDS) {
  steps = 0;
  const [began, cpu] = [performance.now(), process.cpuUsage()];
  const { runs, failure, unvisited } = await explore({ setup, start: "Order A-1001 arrived broken", seed });
  if (failure) throw failure.error;
  const { user, system } = process.cpuUsage(cpu);
  rates.push(runs / ((performance.now() - began) / 1000));
  console.log(
    `Seed ${seed}: ${runs} runs of ${(steps / runs).toFixed(1)} steps, ${Math.round(rates.at(-1))} runs a second, ` +
      `${((user + system) / 1000 / runs).toFixed(2)} ms of CPU each, ${unvisited.length} states unvisited`,
  );
}
const median = rates.toSorted((a, b) => a - b)[Math.floor(rates.length / 2)];
console.log(`Median: ${Math.round(median)} runs a second. The target is ${TARGET}.`);
process.exitCode = median >= TARGET ? 0 : 1;
