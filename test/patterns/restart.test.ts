import { agentTool, workflow } from "@waystate/core";
import { traitsOf, withTraits } from "@waystate/core/extend";
import { concurrent, groupChat, handoff, magentic, mapEach, sequential } from "@waystate/patterns";
import { describe, expect, test } from "vitest";
import type { AnyActorLogic } from "xstate";
import { only } from "../support/drive.js";
import { bank, calling, deploy, invoking, ledger, plan, player } from "./rig.js";

// Each pattern has work that is finished before `payer` pauses, and work that follows. Every model is a
// script that must be used up exactly, so a repeated call fails the test.

type Case = (payer: AnyActorLogic) => {
  pattern: AnyActorLogic;
  pausedAt: unknown;
  output: unknown;
  says: string;
};

const cases: Record<string, Case> = {
  sequential: (payer) => ({
    pattern: sequential({
      name: "flow",
      agents: [player("first", ["One"]), payer, player("last", ["Three"])],
    }),
    pausedAt: "payer",
    output: "Three",
    says: "Paid\nThree",
  }),
  concurrent: (payer) => ({
    pattern: concurrent({
      name: "flow",
      agents: [player("quick", ["One"]), payer],
      aggregate: player("sum", ["Both"]),
    }),
    pausedAt: { running: { quick: "done", payer: "working" } },
    output: "Both",
    says: "Paid\nBoth",
  }),
  mapEach: (payer) => ({
    pattern: mapEach({ name: "flow", agent: payer, aggregate: (results) => `${results.length} paid` }),
    pausedAt: "running",
    output: "1 paid",
    says: "Paid\n1 paid",
  }),
  handoff: (payer) => ({
    pattern: handoff({ name: "flow", agents: [player("triage", [calling("transfer_to_payer")]), payer] }),
    pausedAt: { payer: "working" },
    output: { text: "Paid", author: "payer", ended: "answered" },
    says: "Paid",
  }),
  groupChat: (payer) => ({
    pattern: groupChat({ name: "flow", agents: [player("first", ["One", "Three"]), payer], maxRounds: 3 }),
    pausedAt: "payer",
    output: { text: "Three", author: "first", rounds: 3, ended: "limit" },
    says: "Paid\nThree",
  }),
  magentic: (payer) => ({
    pattern: magentic({
      name: "flow",
      agents: [player("first", ["One"]), payer],
      manager: player("boss", [plan("Pay"), ledger("first"), ledger("payer"), ledger(null), "All done"]),
    }),
    pausedAt: "payer",
    output: { text: "All done", rounds: 2, ended: "finished" },
    says: "Paid\nAll done",
  }),
};

describe.each(Object.entries(cases))("%s, with a gated tool and a restart at the pause", (_, build) => {
  function cast() {
    const { tools, ran } = bank();
    return { ran, ...build(player("payer", [calling("look"), calling("pay"), "Paid"], { tools })) };
  }

  async function throughPause(client: Awaited<ReturnType<typeof deploy>>, ran: string[]) {
    const paused = await client.send("go");
    const calls = only(paused, "TOOL_CALL_START");
    expect(paused.interrupts).toMatchObject([{ toolCallId: calls.at(-1)?.toolCallId }]);
    expect([paused.built, ran]).toEqual([paused.messages, ["look"]]);
    await client.restart();
    const done = await client.approve();
    expect([done.error, done.interrupts, done.built, ran]).toEqual([
      undefined,
      [],
      done.messages,
      ["look", "pay"],
    ]);
    return { paused, done };
  }

  test("served", async () => {
    const { pattern, ran, pausedAt, says } = cast();
    const { paused, done } = await throughPause(await deploy(pattern), ran);
    expect([paused.value, done.text]).toEqual([pausedAt, says]);
  });

  test.each([undefined, "An explicit input"])("invoked from a machine (input: %s)", async (input) => {
    const { pattern, ran, pausedAt, output } = cast();
    const { paused, done } = await throughPause(await deploy(invoking(pattern, input)), ran);
    expect(paused.state.$machine.children).toMatchObject({ inner: { value: pausedAt } });
    expect(done.state.output).toEqual(output);
  });

  test("as a participant of another pattern", async () => {
    const { pattern, ran, says } = cast();
    const outer = sequential({ name: "outer", agents: [pattern, player("closer", ["Bye"])] });
    const { paused, done } = await throughPause(await deploy(outer), ran);
    const started = only(paused, "SUBAGENT_STARTED");
    expect(started.find(({ name }) => name === "payer")?.parentSubagentRunId).toBe(started[0]?.subagentRunId);
    expect([paused.value, done.text]).toEqual(["flow", `${says}\nBye`]);
  });

  test("as a tool", async () => {
    const { pattern, ran, output } = cast();
    const tools = { team: agentTool(pattern, { description: "The team" }) };
    const top = player("top", [calling("team", { request: "Pay" }), "Bye"], { tools });
    await throughPause(await deploy(top), ran);
    const result = top.contents(1).at(-1) as string;
    expect(typeof output === "string" ? result : JSON.parse(result)).toEqual(output);
  });

  test("is refused untouched when a newer version of the pattern stored it", async () => {
    const { pattern, ran, says } = cast();
    const newer = invoking(withTraits(pattern, { format: traitsOf(pattern).format! + 1 }));
    const client = await deploy(newer);
    const [interrupt] = (await client.send("go")).interrupts;
    const approve = () =>
      client.resume({ interruptId: interrupt!.id, status: "resolved", payload: { approved: true } });
    await client.server.restart(invoking(workflow(pattern)));
    expect([(await approve()).error?.code, ran]).toEqual(["FORMAT_TOO_NEW", ["look"]]);
    await client.server.restart(newer);
    expect((await approve()).text).toBe(says);
  });
});
