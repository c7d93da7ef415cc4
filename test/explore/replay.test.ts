import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { remoteAgent } from "@waystate/client";
import { approval, createEngine, task, workflow } from "@waystate/core";
import { sqlite } from "@waystate/sqlite";
import { explore, replay } from "@waystate/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { setup } from "xstate";

function desk({ onError = "resting", checksFirst = false, bank = (): unknown => undefined } = {}) {
  return () => {
    const paid: unknown[] = [];
    const actors = {
      check: task({ readOnly: true, run() {} }),
      review: approval(),
      pay: task({ run: () => paid.push(bank()) }),
    };
    const machine = setup({ actors }).createMachine({
      id: "desk",
      initial: checksFirst ? "checking" : "reviewing",
      states: {
        checking: { invoke: { src: "check", onDone: "reviewing" } },
        reviewing: { invoke: { src: "review", onDone: "paying", onError: "done" } },
        paying: {
          tags: "needs-approval",
          initial: "trying",
          states: {
            trying: { invoke: { src: "pay", onDone: "#desk.done", onError } },
            resting: { after: { 90_000: "trying" } },
          },
        },
        done: { type: "final" },
      },
    });
    return { workflow: workflow(machine), invariant: () => paid.length <= 1 };
  };
}

const steps = [
  'the owner writes: "go"',
  "the owner approves review",
  "pay acts, and then fails",
  "1 minute 30 seconds pass",
  "pay runs",
];

test("a failure's steps fail while the fault is there, and pass once it is mended", async () => {
  expect((await explore({ setup: desk(), start: "go" })).failure?.steps).toEqual(steps);
  await expect(replay({ setup: desk(), steps })).rejects.toThrow(
    /^The invariant does not hold.\n1\. the owner writes.*5\. pay runs$/s,
  );
  expect(await replay({ setup: desk({ onError: "#desk.done" }), steps })).toEqual({ skipped: ["pay runs"] });
});

test("they still fail when the workflow has gained a step that they do not speak of", async () => {
  await expect(replay({ setup: desk({ checksFirst: true }), steps })).rejects.toThrow("2. check runs");
});

test.each([
  [[], "does not start the thread: there is none"],
  [["pay runs"], "does not start the thread: pay runs"],
  [["the owner writes: go"], "does not end in JSON"],
  [[1], "must be a list of strings"],
])("the steps %j are refused", async (given, message) => {
  await expect(replay({ setup: desk(), steps: given as string[] })).rejects.toThrow(message);
});

test("a replay leaves its thread in a store, where no engine carries it on", async () => {
  const folder = mkdtempSync(join(tmpdir(), "waystate-explore-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [file, bank] = [join(folder, "failure.db"), vi.fn()];
  const options = { setup: desk({ bank }), standIns: true };
  // It ends with the second payment about to start, after a crash.
  const cut = [
    ...steps.slice(0, 2),
    "pay acts, and its reply is held up",
    "the server crashes and restarts",
    "90 seconds pass",
  ];
  expect(await replay({ ...options, steps: cut, store: sqlite(file) })).toEqual({ skipped: [] });
  await expect(replay({ ...options, steps, store: sqlite(file) })).rejects.toThrow("already has threads");

  const engine = await createEngine({ workflows: [options.setup().workflow], store: sqlite(file) });
  onTestFinished(() => engine.close());
  await engine.idle();
  const ref = { workflow: "desk", identity: { user: "owner" }, threadId: "explored" };
  const { items } = await engine.threads.history(ref);
  expect(items.flatMap(({ transitions }) => transitions.map(({ value }) => value))).toEqual([
    "reviewing",
    { paying: "trying" },
    { paying: "resting" },
    { paying: "trying" },
  ]);
  expect(await engine.threads.get(ref)).toMatchObject({ status: "finished", error: { code: "TERMINATED" } });
  expect(bank).not.toHaveBeenCalled();
});

test("a remote agent is stood in for", async () => {
  const fetch = vi.spyOn(globalThis, "fetch").mockRejectedValue(new Error("It was called."));
  onTestFinished(() => fetch.mockRestore());
  const machine = setup({
    actors: { partner: remoteAgent({ name: "partner", url: "https://partner.invalid/" }) },
  }).createMachine({
    id: "asking",
    initial: "asking",
    states: {
      asking: { invoke: { src: "partner", onDone: "answered", onError: "failed" } },
      answered: { type: "final" },
      failed: { type: "final" },
    },
  });
  const report = await explore({ setup: () => ({ workflow: workflow(machine) }), runs: 20 });
  expect(report).toMatchObject({ failure: undefined, unvisited: [] });
  expect(fetch).not.toHaveBeenCalled();
});

test("a search finds the same steps in a suite that has fake timers", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  expect((await explore({ setup: desk(), start: "go" })).failure?.steps).toEqual(steps);
});
