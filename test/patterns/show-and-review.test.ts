import { agentTool, approval, task } from "@waystate/core";
import {
  concurrent,
  groupChat,
  handoff,
  magentic,
  mapEach,
  type PatternOptions,
  sequential,
} from "@waystate/patterns";
import { describe, expect, test } from "vitest";
import { type AnyActorLogic, createMachine } from "xstate";
import { z } from "zod";
import { connect } from "../support/client.js";
import { bank, calling, deploy, invoking, ledger, plan, player } from "./rig.js";

// In each pattern `a` says "Alpha", and then `b` says "Beta", which is the result.
const patterns: Record<
  string,
  (a: AnyActorLogic, b: AnyActorLogic, options: PatternOptions) => AnyActorLogic
> = {
  sequential: (a, b, options) => sequential({ ...options, agents: [a, b] }),
  concurrent: (a, b, options) => concurrent({ ...options, agents: [a], aggregate: b }),
  mapEach: (a, b, options) => mapEach({ ...options, agent: a, aggregate: b }),
  handoff: (a, b, options) => handoff({ ...options, agents: [a, b] }),
  groupChat: (a, b, options) => groupChat({ ...options, agents: [a, b], maxRounds: 2 }),
  magentic: (a, b, options) => magentic({ ...options, agents: [a], manager: b }),
};

describe.each(Object.entries(patterns))("%s", (kind, build) => {
  async function start(options: Omit<PatternOptions, "name">) {
    const a = player("a", () => ({ text: "Alpha", ...(kind === "handoff" && calling("transfer_to_b")) }));
    const b = player("b", ({ output, messages }) => {
      if (!output) return "Beta";
      if (!JSON.stringify(output.schema).includes("satisfied")) return plan("Ask a");
      return ledger(JSON.stringify(messages).includes("Alpha") ? null : "a");
    });
    const client = await deploy(build(a, b, { name: "flow", ...options }));
    return { a, b, client, run: await client.send("go") };
  }

  test.each([
    ["all", "Alpha\nBeta"],
    ["result", "Beta"],
    [["b"], "Beta"],
  ] as const)("show: %j", async (show, text) => {
    const { run, client, b } = await start({ show });
    const reloaded = await connect(client.server.url).run();
    expect([run.text, b.saw(-1)]).toEqual([text, expect.stringContaining("Alpha")]);
    expect(JSON.stringify([run.events, reloaded.events]).includes("Alpha")).toBe(show === "all");
  });

  test("a review sends an output back, and then edits it for those who follow", async () => {
    const { run, client, a, b } = await start({ review: ["a"] });
    expect(run.interrupts).toMatchObject([
      { message: expect.stringContaining("the output of a"), metadata: { data: { text: "Alpha" } } },
    ]);
    await client.restart();
    await client.answer({ approved: false, comment: "Shorter" });
    expect(a.saw(1)).toMatch(/sent this back:\nAlpha.*- Shorter/s);
    await client.restart();
    expect((await client.approve({ text: "Alpha, edited" })).text).toBe("Alpha, edited\nBeta");
    expect([a.requests.length, b.saw(-1)]).toEqual([2, expect.stringContaining("Alpha, edited")]);
  });

  test.each(["all", "result"] as const)(
    "a private result reaches no client, also through a pattern above (show: %s)",
    async (show) => {
      const a = player("a", () => ({ text: "Alpha", ...(kind === "handoff" && calling("transfer_to_b")) }));
      const b = player(
        "b",
        ({ output }) =>
          output
            ? JSON.stringify(output.schema).includes("satisfied")
              ? ledger(null)
              : plan("Go")
            : "secret",
        { private: true },
      );
      const inner = build(a, b, { name: "flow", show });
      for (const pattern of [
        inner,
        sequential({ name: "outer", show, agents: [inner] }),
        concurrent({ name: "outer", agents: [inner] }),
      ]) {
        const client = await deploy(pattern);
        const run = await client.send("go");
        const thread = `${client.server.url}/threads/thread`;
        const stored = await Promise.all(
          [thread, `${thread}/history`].map(async (url) => (await fetch(url)).json()),
        );
        expect([run.error, b.requests.splice(0).length > 0]).toEqual([undefined, true]);
        expect(JSON.stringify([run.events, stored])).not.toContain("secret");
      }
    },
  );

  test("a bare no stops it", async () => {
    const { client, b } = await start({ review: ["a"], declinedReply: "Stopped." });
    const before = b.requests.length;
    const run = await client.answer({ approved: false });
    expect([run.text, run.error, b.requests.length]).toEqual(["Stopped.", undefined, before]);
  });

  test("a reviewed result is said only once it is approved", async () => {
    const { run, client } = await start({ review: ["b"], show: "result" });
    expect([run.text, (await client.approve({ text: "Gamma" })).text]).toEqual(["", "Gamma"]);
  });
});

test("the approval of a participant that is not shown still surfaces", async () => {
  const { tools, ran } = bank();
  const client = await deploy(
    sequential({
      name: "line",
      show: "result",
      agents: [player("a", [calling("pay"), "Paid"], { tools }), player("b", ["Beta"])],
    }),
  );
  expect((await client.send("go")).interrupts).toHaveLength(1);
  expect([(await client.approve()).text, ran]).toEqual(["Beta", ["pay"]]);
});

test.each([
  { status: "resolved", payload: { approved: false } },
  { status: "cancelled", payload: { comment: "Never mind" } },
] as const)("to a parent, a review's %j is an error and not a result", async (answer) => {
  const client = await deploy(
    invoking(sequential({ name: "line", agents: [player("a", ["Alpha"])], review: ["a"] })),
  );
  const [interrupt] = (await client.send("go")).interrupts;
  expect((await client.resume({ interruptId: interrupt!.id, ...answer })).state.error).toBe(
    "APPROVAL_DECLINED",
  );
});

test("a model that has called a pattern is told of a review's no, and the thread goes on", async () => {
  const agents = [player("a", ["Alpha"]), player("b", [])];
  const team = agentTool(sequential({ name: "line", description: "A team", agents, review: ["a"] }));
  const top = player("top", [calling("team", { request: "Work" }), "Dropped"], { tools: { team } });
  const client = await deploy(top);
  await client.send("go");
  await client.restart();
  const run = await client.answer({ approved: false });
  expect([run.error, run.text, run.built]).toEqual([undefined, "Dropped", run.messages]);
  expect(top.contents(1).at(-1)).toBe('{"error":"It stopped part-way, because an approval was declined."}');
});

test("a workflow's own no, and an error that nothing handles, are told apart in a served pattern", async () => {
  const gated = createMachine({ id: "gated", invoke: { src: approval() } });
  const declining = await deploy(sequential({ name: "line", agents: [gated, player("b", [])] }));
  await declining.send("go");
  expect((await declining.answer({ approved: false })).value).toBe("declined");

  const broken = createMachine({
    id: "broken",
    invoke: { src: task({ run: () => Promise.reject(new Error("down")) }) },
  });
  const run = await (
    await deploy(sequential({ name: "line", agents: [broken, player("b", [])] }))
  ).send("go");
  expect([run.error?.code, run.value]).toEqual(["TASK_FAILED", "broken"]);
});

test("an edit of structured output must fit the agent's schema", async () => {
  const judge = player("judge", [{ output: { score: 7 } }], {
    output: z.object({ score: z.number().max(10) }),
  });
  const client = await deploy(invoking(sequential({ name: "line", agents: [judge], review: ["judge"] })));
  await client.send("go");
  expect((await client.approve({ score: 11 })).interrupts[0]?.metadata?.error).toMatch(/^editedArgs.score/);
  expect((await client.approve({ score: 9 })).state.output).toEqual({ score: 9 });
});

test("a review has its own question, and may forbid edits", async () => {
  const review = { after: ["a"], editable: false, message: (name: string) => `Is ${name} right?` };
  const client = await deploy(sequential({ name: "line", agents: [player("a", ["Alpha"])], review }));
  expect((await client.send("go")).interrupts[0]?.message).toBe("Is a right?");
  expect((await client.approve({ text: "Other" })).interrupts[0]?.metadata?.error).toContain(
    "cannot be edited",
  );
});

test("a review can be left to approvers, and the requester is then not asked", async () => {
  const approvers = { roles: ["editor"] };
  const boss = player("boss", [plan("Ask a"), ledger("a"), ledger(null), "Done"]);
  const client = await deploy(
    magentic({
      name: "team",
      agents: [player("a", ["Alpha"])],
      manager: boss,
      reviewPlan: { approvers },
      review: { after: ["a"], approvers },
    }),
  );
  const headers = { "x-user": "eve", "x-roles": "editor", "content-type": "application/json" };
  async function approveAsEditor() {
    const inbox = `${client.server.base}/-/inbox`;
    const { items } = await (await fetch(inbox, { headers })).json();
    const body = JSON.stringify({ status: "resolved", payload: { approved: true } });
    await (await fetch(`${inbox}/${items[0].id}`, { method: "POST", headers, body })).text();
    return client.run();
  }
  expect(await client.send("go")).toMatchObject({ value: "reviewingPlan", interrupts: [] });
  expect(await approveAsEditor()).toMatchObject({ value: "a", interrupts: [] });
  expect((await approveAsEditor()).value).toBe("done");
});

test("a task's result cannot be sent back, since that would only repeat its effect", async () => {
  let runs = 0;
  const client = await deploy(
    mapEach({
      name: "batch",
      agent: task({ name: "count", input: z.string(), run: () => ++runs }),
      review: ["count"],
    }),
  );
  await client.send("one");
  expect([(await client.answer({ approved: false, comment: "Again" })).value, runs]).toEqual(["declined", 1]);
});
