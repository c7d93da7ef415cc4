import { join } from "node:path";
import { expect, test } from "vitest";
import { POST, project } from "./project.js";

test("a chart prints as Mermaid, as JSON, and as source that XState loads", async () => {
  const { run, write, dir } = project({ "post.ts": `${POST}console.log("noise");` });
  expect((await run(["graph", "post.ts"])).stdout).toMatch(/^stateDiagram-v2\n[^]*publishing/);
  expect(JSON.stringify(JSON.parse((await run(["graph", "post.ts", "--json"])).stdout))).toContain(
    '"kind":"approval"',
  );

  write("machine.mjs", (await run(["graph", "post.ts", "--format", "xstate"])).stdout);
  const { machine } = await import(join(dir, "machine.mjs"));
  expect(Object.keys(machine.states)).toEqual([
    "reviewing",
    "publishing",
    "published",
    "duplicate",
    "declined",
  ]);
});

test("a file with several workflows needs --workflow", async () => {
  const { run } = project({
    "two.ts": `${POST}export const other = workflow(setup({}).createMachine({ id: "other", initial: "alone", states: { alone: {} } }));`,
  });
  expect(await run(["graph", "two.ts"])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/post.*other|other.*post/),
  });
  expect((await run(["graph", "two.ts", "--workflow", "other"])).stdout).toContain("alone");
});
