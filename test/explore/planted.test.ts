import { explore, replay } from "@waystate/testing";
import { expect, test } from "vitest";
import { FAULTS } from "./faults.js";
import { planted, unchanged } from "./plant.js";
import { SUBJECTS, type SubjectName } from "./subjects.js";

/** For a workflow with no fault. `EXPLORE_RUNS=500` is the full search. */
const runs = Number(process.env.EXPLORE_RUNS ?? 50);
const seed = Number(process.env.SEED ?? 1);

test.each(FAULTS)("it finds that $name", async (fault) => {
  const options = await planted(fault);
  const { failure } = await explore({ ...options, seed, runs: 500 });
  expect(failure?.kind).toBe(fault.kind);

  const steps: string[] = JSON.parse(JSON.stringify(failure?.steps));
  await expect(replay({ ...options, steps })).rejects.toThrow(failure?.error.message);
  await expect(replay({ ...(await unchanged(fault.subject)), steps })).resolves.toHaveProperty("skipped");
});

test.each(Object.keys(SUBJECTS) as SubjectName[])("it raises no alarm on %s as it is", async (subject) => {
  expect(await explore({ ...(await unchanged(subject)), seed, runs })).toMatchObject({
    runs,
    failure: undefined,
  });
});
