import { readFileSync } from "node:fs";
import { type Commit, memoryStore, type Store } from "@waystate/core";
import { describe, expect, test } from "vitest";
import { drive } from "../../support/drive.js";
import { asOperator } from "../../support/organisation.js";
import { THREADS, workflowOf } from "./threads.mjs";

const commits: Record<string, Commit[]> = JSON.parse(
  readFileSync(new URL("commits.json", import.meta.url), "utf8"),
);
const toCleared = () => ({ value: "cleared" });

async function stored(name: string) {
  const store = memoryStore();
  for (const commit of commits[name]!) await store.commit(commit);
  return store;
}

/** Lets the thread go as far as it can. */
async function goOn(name: string, store: Store, options: object) {
  const paid: number[] = [];
  const thread = await drive(workflowOf(name, { ...options, paid }), { store });
  const ref = { ...asOperator, workflow: name };
  const read = async () => (await thread.engine.idle(), thread.engine.threads.get(ref));
  if ((await read()).error) await thread.engine.threads.retry(ref);
  await read();
  await thread.send("Go on");
  return { paid, code: (await read()).error?.code };
}

const owed = Object.entries(THREADS).flatMap(([name, thread]) =>
  "owed" in thread ? [[name, thread.owed] as const] : [],
);
const others = Object.keys(THREADS).filter((name) => !owed.some(([other]) => other === name));

describe.each([false, true])("a thread of 0.1.0, with approvedBy and named tags: %s", (strict) => {
  test.each(owed)("%s pays what it is owed, once", async (name, amount) => {
    const store = await stored(name);
    expect(await goOn(name, store, { strict })).toEqual({ paid: [amount], code: undefined });
    expect((await goOn(name, store, { strict, migrate: toCleared })).paid).toEqual([]);
  });

  test.each(others)("%s has no yes that a migration could use, at the upgrade or after it", async (name) => {
    const [atOnce, later] = [await stored(name), await stored(name)];
    await goOn(name, later, { strict });
    for (const store of [atOnce, later])
      expect(await goOn(name, store, { strict, migrate: toCleared })).toEqual({
        paid: [],
        code: "APPROVAL_MISSING",
      });
  });
});

test.each(["paid", "overruled"])(
  "a new chart does not bring back the yes of a thread that is %s",
  async (name) => {
    expect(await goOn(name, await stored(name), { reshaped: true })).toEqual({
      paid: [],
      code: "APPROVAL_MISSING",
    });
  },
);

test("nor does a chart that is accepted without being proved", async () => {
  expect(await goOn("paid", await stored("paid"), { flagged: true })).toEqual({
    paid: [],
    code: "APPROVAL_MISSING",
  });
});

test.each([
  ["two open", { paid: [50], code: undefined }],
  ["a no beside an open one", { paid: [], code: "APPROVAL_MISSING" }],
])("under such a chart, a new yes does not overrule a no that 0.1.0 has taken: %s", async (name, end) => {
  const store = await stored(name);
  const thread = await drive(workflowOf(name, { flagged: true }), { store });
  for (const interrupt of (await thread.run()).interrupts) await thread.approve({ interrupt });
  await thread.close();
  expect(await goOn(name, store, { flagged: true })).toEqual(end);
});

test("a migration closes the approval of a state that it takes a thread of 0.1.0 out of", async () => {
  const { engine } = await drive(workflowOf("open", { migrate: toCleared }), { store: await stored("open") });
  expect((await engine.threads.get({ ...asOperator, workflow: "open" })).interrupts).toEqual([]);
});

test("a thread of 0.1.0 that stands on a yes cannot be forked", async () => {
  const { engine } = await drive(workflowOf("mailed"), { store: await stored("mailed") });
  await expect(engine.threads.fork({ ...asOperator, workflow: "mailed" })).rejects.toMatchObject({
    code: "CONFLICT",
  });
});
