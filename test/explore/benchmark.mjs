// Measures how many runs a second explore() makes on the refund desk. Each run has a real ledger of its own.

import { execFileSync } from "node:child_process";
import { explore } from "@waystate/testing";
import { openLedger } from "../../apps/examples/dist/refund-desk/ledger.js";
import { refundDesk } from "../../apps/examples/dist/refund-desk/refund-desk.js";

const SEEDS = [1, 2, 3, 4, 5];
const model = { provider: "none", name: "none", stream() {} };
let ledger;
let steps = 0;

const build = () =>
  refundDesk({
    ledger: { pay: (...given) => ledger.pay(...given), refundOf: (orderId) => ledger.refundOf(orderId) },
    modelFor: () => model,
  });
const shared = build();
const FORMS = { "The workflow is built for each run": build, "The workflow is built once": () => shared };

async function measure(workflowOf) {
  function setup() {
    ledger = openLedger(":memory:");
    return {
      workflow: workflowOf(),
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
      `  Seed ${seed}: ${runs} runs of ${(steps / runs).toFixed(1)} steps, ${Math.round(rates.at(-1))} runs a second, ` +
        `${((user + system) / 1000 / runs).toFixed(2)} ms of CPU each, ${unvisited.length} states unvisited`,
    );
  }
  const median = rates.toSorted((a, b) => a - b)[Math.floor(rates.length / 2)];
  console.log(`  Median: ${Math.round(median)} runs a second`);
}

// Each form has a process of its own, so that neither finds the code compiled.
const [form] = process.argv.slice(2);
if (form) await measure(FORMS[form]);
else
  for (const name of Object.keys(FORMS)) {
    console.log(name);
    execFileSync(process.execPath, [import.meta.filename, name], { stdio: "inherit" });
  }
