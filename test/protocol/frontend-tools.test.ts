import { agent, agentTool, tool } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test, vi } from "vitest";
import { setup } from "xstate";
import { only, published } from "../support/drive.js";
import { serve } from "../support/serve.js";
import { callsIn, frontEnd, frontendTool, noticeCodes, outline, pendingCalls } from "./front-end.js";
import { calling, placements } from "./placements.js";

const both = (...names: string[]) => ({ toolCalls: names.map((name) => ({ name })) });

const NO_REPLY = "assistant: [No reply was given here.]";

describe.each(placements)("$where", ({ start }) => {
  test("a call ends the run as success, and its result continues the agent", async () => {
    const { ui, model } = await start([calling("locate"), "You are in Oslo"], { tools: ["locate"] });
    const asked = await ui.send("Where am I?");
    expect([pendingCalls(asked), asked.interrupts]).toEqual([["locate"], []]);
    expect(model.requests[0]!.tools).toEqual([frontendTool("locate")]);

    const run = await ui.respond("locate", "Oslo");
    expect(outline(model.requests[1]!.messages)).toEqual([
      "user: Where am I?",
      "assistant: locate()",
      "tool: Oslo",
    ]);
    expect([run.text, pendingCalls(run), only(run, "TOOL_CALL_RESULT")]).toEqual(["You are in Oslo", [], []]);
    expect(run.built).toEqual(run.messages);
  });

  test("of a mixed reply, the backend calls run now and once, and the others stay open", async () => {
    const run = vi.fn(() => "rain");
    const { ui, model } = await start([both("locate", "weather"), "Done"], {
      tools: ["locate"],
      agent: { tools: { weather: tool({ description: "Weather", run }) } },
    });
    const asked = await ui.send("Go");
    expect(pendingCalls(asked)).toEqual(["locate"]);
    expect(only(asked, "TOOL_CALL_RESULT")).toMatchObject([{ content: "rain" }]);

    const done = await ui.respond("locate", "Oslo");
    expect(outline(model.requests[1]!.messages).slice(2)).toEqual(["tool: Oslo", "tool: rain"]);
    expect(run).toHaveBeenCalledOnce();
    expect(done.built).toEqual(done.messages);
  });

  test("results may come one at a time, and the model waits for all", async () => {
    const { ui, model } = await start([both("left", "right"), "Done"], { tools: ["left", "right"] });
    await ui.send("Go");
    expect(pendingCalls(await ui.respond("right", "R"))).toEqual(["left"]);
    expect(model.requests).toHaveLength(1);
    expect((await ui.respond("left", "L")).text).toBe("Done");
  });

  test("an open call survives a restart and a reload", async () => {
    const { ui, open, server } = await start([calling("locate"), "Done"], { tools: ["locate"] });
    await ui.send("Go");
    await server.restart();
    const reloaded = open();
    expect(pendingCalls(await reloaded.run())).toEqual(["locate"]);
    expect((await reloaded.respond("locate", "Oslo")).text).toBe("Done");
  });

  test("a result that comes with the next message gets one reply, which sees both", async () => {
    const { ui, model } = await start([calling("draw"), "Noted"], { tools: ["draw"] });
    await ui.send("Draw");
    ui.addResult("draw", "drawn");
    const run = await ui.send("Thanks");
    const seen = ["user: Draw", "assistant: draw()", "tool: drawn", "user: Thanks"];
    expect(outline(model.requests[1]!.messages)).toEqual(seen.toSpliced(3, 0, NO_REPLY));
    expect(outline(run.messages)).toEqual([...seen, "assistant: Noted"]);
  });

  test("an abandoned call gets an honest result before the next model request, and a late one is ignored", async () => {
    const { ui, model } = await start([calling("locate"), "Fine"], { tools: ["locate"] });
    await ui.send("Go");
    const run = await ui.send("Never mind");
    expect(outline(model.requests[1]!.messages)).toEqual([
      "user: Go",
      "assistant: locate()",
      expect.stringMatching(/^tool: .*Cancelled/),
      NO_REPLY,
      "user: Never mind",
    ]);
    expect([run.text, pendingCalls(run)]).toEqual(["Fine", []]);
    expect(run.built).toEqual(run.messages);

    expect((await ui.respond("locate", "Oslo")).messages).toEqual(run.messages);
    model.assertDone();
  });

  test("a result that is sent twice, or from two tabs, continues the agent once", async () => {
    const { ui, open, model } = await start([calling("locate"), "Done"], { tools: ["locate"] });
    await ui.send("Go");
    const other = open();
    await other.run();
    await Promise.all([ui.respond("locate", "Oslo"), other.respond("locate", "Oslo")]);
    expect(outline((await ui.run()).messages)).toEqual([
      "user: Go",
      "assistant: locate()",
      "tool: Oslo",
      "assistant: Done",
    ]);
    model.assertDone();
  });

  test("a failed call reaches the model as an error", async () => {
    const { ui, model } = await start([calling("locate"), "Sorry"], { tools: ["locate"] });
    await ui.send("Go");
    await ui.respond("locate", "", { error: "No permission" });
    expect(model.requests[1]!.messages.at(-1)!.content).toBe('{"error":"No permission"}');
  });

  test("after a model failure, the resent result continues the agent", async () => {
    const { ui } = await start([calling("locate"), new Error("down"), "Done"], { tools: ["locate"] });
    await ui.send("Go");
    expect((await ui.respond("locate", "Oslo")).error?.code).toBe("MODEL_FAILED");
    expect((await ui.run()).text).toBe("Done");
  });

  test("a frontend tool never shadows a backend one, nor answers for it", async () => {
    const run = vi.fn(() => "paid by the server");
    const { ui, model } = await start([calling("pay"), "Done"], {
      tools: ["pay"],
      agent: { tools: { pay: tool({ description: "The server's", needsApproval: true, run }) } },
    });
    const paused = await ui.send("Pay");
    expect(noticeCodes(paused)).toEqual(["TOOL_SKIPPED"]);
    expect(model.requests[0]!.tools).toMatchObject([{ description: "The server's" }]);

    ui.addResult("pay", "paid by the client");
    const done = await ui.approve();
    expect(outline(done.messages).filter((line) => line.startsWith("tool"))).toEqual([
      "tool: paid by the server",
    ]);
    expect(run).toHaveBeenCalledOnce();
  });

  test("a call beside an interrupt stays open until both are answered", async () => {
    const { ui } = await start([both("locate", "pay"), "Done"], {
      tools: ["locate"],
      agent: { tools: { pay: tool({ description: "Pay", needsApproval: true, run: () => "paid" }) } },
    });
    expect((await ui.send("Go")).interrupts).toHaveLength(1);
    expect(pendingCalls(await ui.approve())).toEqual(["locate"]);
    expect((await ui.respond("locate", "Oslo")).text).toBe("Done");
  });

  test.each([
    [false, []],
    [["right"], ["right"]],
  ])(
    "frontendTools: %j limits the offer, and a call outside it is refused",
    async (frontendTools, offered) => {
      const { ui, model } = await start([calling("left"), "Oh"], {
        tools: ["left", "right"],
        agent: { frontendTools },
      });
      const run = await ui.send("Go");
      expect(model.requests[0]!.tools.map(({ name }) => name)).toEqual(offered);
      expect(outline(run.messages)[2]).toMatch(/There is no tool/);
    },
  );

  test("a tool that no provider would take is skipped with a notice", async () => {
    const { ui, model } = await start(["Hi"]);
    const tools = [frontendTool("has space"), { ...frontendTool("text"), parameters: { type: "string" } }];
    const run = await ui.send("Go", { tools: [...tools, frontendTool("twice"), frontendTool("twice")] });
    expect(noticeCodes(run)).toEqual(["TOOL_SKIPPED", "TOOL_SKIPPED"]);
    expect(model.requests[0]!.tools).toEqual([frontendTool("twice")]);
  });

  test("an agent that is another's tool can call the front end, and nothing above it restarts", async () => {
    const inner = scriptedModel([calling("locate"), "Oslo it is"]);
    const scout = agentTool(agent({ name: "scout", description: "Finds out", model: inner }));
    const { ui, model } = await start([calling("scout", { request: "Where?" }), "Done"], {
      tools: ["locate"],
      agent: { tools: { scout } },
    });
    expect(pendingCalls(await ui.send("Go"))).toEqual(["locate"]);
    const run = await ui.respond("locate", "Oslo");
    expect(outline(inner.requests[1]!.messages)).toEqual([
      "user: Where?",
      "assistant: locate()",
      "tool: Oslo",
    ]);
    expect(outline(model.requests[1]!.messages)).toEqual([
      "user: Go",
      "assistant: scout()",
      "tool: Oslo it is",
    ]);
    expect(callsIn(run.messages)).toHaveLength(2);
    expect(run.built).toEqual(run.messages);
  });
});

test("agents in parallel each get the result of their own call, and a private one is offered no tools", async () => {
  const [left, right] = ["left", "right"].map((name) => scriptedModel([calling(name), `${name} done`]));
  const hidden = scriptedModel(["Quietly"]);
  const actors = {
    left: agent({ name: "left", model: left! }),
    right: agent({ name: "right", model: right! }),
    hidden: agent({ name: "hidden", model: hidden, private: true }),
  };
  const machine = setup({ actors }).createMachine({
    invoke: [{ src: "left" }, { src: "right" }, { src: "hidden" }],
  });
  const ui = frontEnd((await serve(published(machine))).url, { tools: ["left", "right"] });
  expect(pendingCalls(await ui.send("Go"))).toEqual(["left", "right"]);
  expect(hidden.requests[0]!.tools).toEqual([]);

  const first = await ui.respond("right", "R");
  expect([first.text, pendingCalls(first)]).toEqual(["right done", ["left"]]);
  const last = await ui.respond("left", "L");
  expect(outline(left!.requests[1]!.messages)).toEqual(["user: Go", "assistant: left()", "tool: L"]);
  expect(ui.agent.messages).toEqual(last.messages);
});
