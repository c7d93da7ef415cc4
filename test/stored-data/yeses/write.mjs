// Prints commits.json. Copy this folder into the test folder of a built release 0.1.0, and run it there.

import { memoryStore } from "@waystate/core";
import { harness } from "@waystate/testing";
import { THREADS, workflowOf } from "./threads.mjs";

const commits = {};
for (const [name, { steps }] of Object.entries(THREADS)) {
  const inner = memoryStore();
  commits[name] = [];
  const store = { ...inner, commit: (commit) => (commits[name].push(commit), inner.commit(commit)) };
  const thread = await harness(workflowOf(name, { writing: true }), { store });
  await thread.send("Pay");
  for (const step of steps) await step(thread);
  await thread.close();
}
console.log(JSON.stringify(commits));
