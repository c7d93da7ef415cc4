import { expect, test } from "vitest";
import { tempDir } from "../support/temp-dir.js";
import { brokenCore, type Patch } from "./broken-core.js";
import { playHistory } from "./history.js";

const MAX_HISTORIES = 1000;
const NO_YES = /^Seed \d+: A payment has no yes of its own.*\nTo repeat it: SEED=\d+.*\n +1 deploy /;

const BREAKAGES: Record<string, Patch & { failure: RegExp }> = {
  "a tagged state spends no grant": {
    file: "thread/grants.js",
    find: "#spend(node, path, need, started) {",
    replace: "#spend(node, path, need, started) { return;",
    failure: NO_YES,
  },
  "an approvedBy task spends no grant": {
    file: "thread/effect-grants.js",
    find: "if (!approvedBy)",
    replace: "if (true)",
    failure: NO_YES,
  },
  "a tagged state leaves its grant to be spent again": {
    file: "thread/grants.js",
    find: "return this.replace(grant, { ...grant, state: path });",
    replace: "return void (this.list = [...this.list, { ...grant, state: path }]);",
    failure: NO_YES,
  },
  "an approvedBy task leaves its grant to be spent again": {
    file: "thread/effect-grants.js",
    find: "grants.replace(grant, grant.state && { ...grant, used: true });",
    replace: "",
    failure: NO_YES,
  },
  "another invocation's claim stops nothing": {
    file: "run/begin-work.js",
    find: "if (owner === leaf.id)",
    replace: "if (true)",
    failure: /^Seed \d+: A once key was paid again/,
  },
  "no yes makes a grant": {
    file: "thread/grants.js",
    find: "add(grant, holder) {",
    replace: "add(grant, holder) { return;",
    failure: /^Seed \d+: \w+ has stopped with APPROVAL_MISSING/,
  },
};

test.each(Object.entries(BREAKAGES))(
  "the simulation fails if %s",
  { timeout: MAX_HISTORIES * 500 },
  async (_, { failure, ...patch }) => {
    const core = await brokenCore(tempDir(), patch);
    const simulate = async () => {
      for (let seed = 1; seed <= MAX_HISTORIES; seed++) await playHistory(core, seed);
    };
    await expect(simulate()).rejects.toThrow(failure);
  },
);

test("a patch that no longer applies is an error", async () => {
  const patch = { file: "thread/grants.js", find: "a line that is gone", replace: "" };
  await expect(brokenCore(tempDir(), patch)).rejects.toThrow("The patch no longer applies");
});
