import { magentic } from "@waystate/patterns";
import { describe, expect, test } from "vitest";
import { only } from "../support/drive.js";
import { deploy, invoking, ledger, plan, player } from "./rig.js";

const stalled = ledger("worker", { progressing: false });
const looping = ledger("worker", { looping: true });
const working = (turns: number) => player("worker", Array<string>(turns).fill("Worked"));

test("the plan and each ledger are published, and only the work and the answer are said", async () => {
  const worker = player("worker", ["Worked"], { description: "Works" });
  const manager = player("boss", [plan("Work"), ledger("worker"), ledger(null), "The answer"]);
  const run = await (await deploy(magentic({ name: "team", agents: [worker], manager }))).send("go");
  expect(run.text).toBe("Worked\nThe answer");
  expect(run.state).toMatchObject({
    plan: plan("Work").output,
    ledger: { satisfied: true },
    rounds: 1,
    stalls: 0,
    replans: 0,
  });
  expect(JSON.stringify(only(run, "STATE_DELTA"))).toContain("Go, worker");
  expect([manager.saw(0), worker.contents(0)]).toEqual([
    expect.stringContaining("- worker: Works"),
    ["go", "Go, worker"],
  ]);
  expect(manager.saw(2)).toMatch(/\[worker\] Worked.*1\. Work/s);
});

test("stalls in a row lead to a new plan, and progress in between resets the count", async () => {
  const manager = player("boss", [
    plan("Old"),
    stalled,
    stalled,
    ledger("worker"),
    looping,
    stalled,
    plan("New"),
    ledger(null),
    "Done",
  ]);
  const run = await (
    await deploy(magentic({ name: "team", agents: [working(4)], manager, maxStalls: 2 }))
  ).send("go");
  expect(run.state).toMatchObject({ plan: { steps: ["New"] }, rounds: 4, replans: 1 });
  expect(manager.saw(6)).toMatch(/1\. Old\n\nThat plan has stalled/);
});

test.each([
  [
    { maxStalls: 1, maxReplans: 1 },
    [stalled, stalled, plan("New"), stalled, stalled],
    "stalled",
    "is getting no further",
  ],
  [
    { maxRounds: 2 },
    [ledger("worker"), ledger("worker"), ledger("worker")],
    "limit",
    "has used up its turns",
  ],
])("at %j the manager must admit that the request is not met", async (limits, steps, ended, told) => {
  const manager = player("boss", [plan("Old"), ...steps, "Sorry"]);
  const run = await (
    await deploy(invoking(magentic({ name: "team", agents: [working(2)], manager, ...limits })))
  ).send("go");
  expect([run.state.output, manager.saw(-1)]).toEqual([
    { text: "Sorry", ended, rounds: 2 },
    expect.stringContaining(told),
  ]);
});

test.each([ledger("stranger"), ledger(null, { satisfied: false })])(
  "a ledger that names no worker goes back to the manager (%#)",
  async (bad) => {
    const manager = player("boss", [plan("Work"), bad, ledger(null), "Done"]);
    expect(
      (await (await deploy(magentic({ name: "team", agents: [working(0)], manager }))).send("go")).text,
    ).toBe("Done");
    expect(manager.contents(2).at(-1)).toMatch(/does not fit.*next/);
  },
);

describe("a person who reviews the plan", () => {
  test("sends it back, edits the next one, and is asked again after a replan", async () => {
    const manager = player("boss", [
      plan("First"),
      plan("Second"),
      stalled,
      stalled,
      plan("Third"),
      ledger(null),
      "Done",
    ]);
    const client = await deploy(
      magentic({ name: "team", agents: [working(1)], manager, reviewPlan: true, maxStalls: 1 }),
    );
    expect(await client.send("go")).toMatchObject({
      value: "reviewingPlan",
      interrupts: [{ metadata: { data: plan("First").output } }],
    });
    await client.answer({ approved: false, comment: "Cheaper" });
    await client.restart();
    expect((await client.approve(plan("Mine").output)).interrupts).toMatchObject([
      { metadata: { data: { steps: ["Third"] } } },
    ]);
    expect((await client.approve()).text).toBe("Done");
    expect(manager.saw(1)).toMatch(/First.*- Cheaper/s);
    expect(manager.saw(2)).toContain("1. Mine");
    expect(manager.saw(4)).toContain("Cheaper");
  });

  test("stops it with a bare no", async () => {
    const client = await deploy(
      magentic({
        name: "team",
        agents: [working(0)],
        manager: player("boss", [plan("Work")]),
        reviewPlan: true,
      }),
    );
    await client.send("go");
    expect(await client.answer({ approved: false })).toMatchObject({
      value: "declined",
      text: "That was not approved, so I have stopped.",
    });
  });
});

test("the manager answers from every output of a worker that says nothing, not only from its last", async () => {
  const worker = player("a", ["Oslo has 7", "Bergen has 3"], { private: true });
  const boss = player("boss", [plan("Count"), ledger("a"), ledger("a"), ledger(null), "Ten"]);
  await (await deploy(magentic({ name: "team", agents: [worker], manager: boss }))).send("go");
  expect(boss.saw(-1)).toContain("[a] Oslo has 7\n\n[a] Bergen has 3");
});
