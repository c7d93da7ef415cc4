import { approval, ask, type Confirmation, say, tool, workflow } from "@waystate/core";
import { describe, expect, test, vi } from "vitest";
import { setup } from "xstate";
import { z } from "zod";
import { drive, published } from "../support/drive.js";
import { DAY, payment } from "../support/payment.js";
import { serve } from "../support/serve.js";
import { callsIn, frontEnd, outline, pendingCalls } from "./front-end.js";
import { calling, placements } from "./placements.js";

const from = (level: string): Confirmation => ({
  prompt: `${level} asks`,
  approved: `${level} thanks`,
  declined: `${level} regrets`,
});
const paying = calling("pay", { amount: 5 });

function gated(confirmation?: Confirmation) {
  const run = vi.fn(({ input }: { input: { amount: number } }) => `Paid ${input.amount}`);
  const input = z.object({ amount: z.number() });
  return {
    run,
    tools: {
      pay: tool({ description: "Pay", input, needsApproval: true, editable: true, confirmation, run }),
    },
  };
}

describe.each(placements)("$where", ({ start }) => {
  test.each([
    ["tool", from("tool"), from("agent")],
    ["agent", undefined, from("agent")],
    ["workflow", undefined, undefined],
  ])("the %s's wording is the nearest, and no model reads it", async (level, ofTool, ofAgent) => {
    const { ui, model } = await start([paying, "Done", paying, "Done"], {
      agent: { tools: gated(ofTool).tools, confirmation: ofAgent },
      workflow: { confirmation: from("workflow") },
    });
    expect((await ui.send("Pay")).interrupts).toMatchObject([{ message: `${level} asks` }]);
    const approved = await ui.approve();
    expect(approved.text).toBe(`${level} thanks\nDone`);
    expect(approved.built).toEqual(approved.messages);
    await ui.send("Again");
    expect((await ui.answer({ approved: false })).text).toBe(`${level} regrets\nDone`);
    expect(outline(model.requests[3]!.messages).join()).not.toMatch(/thanks|regrets/);
  });

  test("by default the prompt names the tool, and nothing is said after the answer", async () => {
    const { ui } = await start([paying, "Done"], { agent: { tools: gated().tools } });
    expect((await ui.send("Pay")).interrupts).toMatchObject([{ message: "Run pay?" }]);
    expect((await ui.approve()).text).toBe("Done");
  });

  test("a function sees the tool, the edited data and the comment, and may pass to the next level", async () => {
    const { ui } = await start([paying, "Done"], {
      agent: { tools: gated({ prompt: () => undefined, approved: (args) => JSON.stringify(args) }).tools },
      workflow: { confirmation: from("workflow") },
    });
    expect((await ui.send("Pay")).interrupts).toMatchObject([{ message: "workflow asks" }]);
    const run = await ui.answer({ approved: true, editedArgs: { amount: 3 }, comment: "Less" });
    expect(JSON.parse(run.text.split("\n")[0]!)).toEqual({
      tool: "pay",
      data: { amount: 3 },
      comment: "Less",
    });
  });

  describe("with pauseWithTools", () => {
    async function paused() {
      const { run, tools } = gated();
      const scene = await start([paying, "Done"], { agent: { tools }, workflow: { pauseWithTools: true } });
      return { ...scene, run, asked: await scene.ui.send("Pay") };
    }

    test("an approval is a frontend call, which survives a restart and which no model reads", async () => {
      const { asked, open, server, model, run } = await paused();
      const [call, request] = callsIn(asked.messages);
      expect([asked.interrupts, pendingCalls(asked)]).toEqual([[], ["request_approval"]]);
      expect(request!.args).toMatchObject({
        message: "Run pay?",
        toolCallId: call!.id,
        data: { amount: 5 },
        responseSchema: { required: ["approved"] },
      });

      await server.restart();
      const reloaded = open();
      await reloaded.run();
      const done = await reloaded.respond("request_approval", { approved: true });
      expect(done.built).toEqual(done.messages);
      expect(outline(model.requests[1]!.messages)).toEqual(["user: Pay", "assistant: pay()", "tool: Paid 5"]);
      await reloaded.run();
      expect(run).toHaveBeenCalledOnce();
    });

    test("an edit is what runs", async () => {
      const { ui } = await paused();
      const done = await ui.respond("request_approval", { accepted: true, editedArgs: { amount: 3 } });
      expect(outline(done.messages)).toContain("tool: Paid 3");
    });

    test.each([
      [{ approved: false }, {}],
      [{ approved: true }, { error: "Closed" }],
    ])("%j with %j runs nothing", async (result, fields) => {
      const { ui, run } = await paused();
      expect((await ui.respond("request_approval", result, fields)).text).toBe("Done");
      expect(run).not.toHaveBeenCalled();
    });

    test.each(["yes", "", { approved: "true" }])(
      "a result of %j is asked again in a new call",
      async (result) => {
        const { ui, run } = await paused();
        const again = await ui.respond("request_approval", result);
        expect(pendingCalls(again)).toEqual(["request_approval"]);
        expect(callsIn(again.messages)[2]!.args.error).toMatch(/^approved: /);
        expect(run).not.toHaveBeenCalled();
        expect((await ui.respond("request_approval", { approved: true })).text).toBe("Done");
      },
    );

    test("a result for the gated call itself, or a message, approves nothing", async () => {
      const { ui, run } = await paused();
      expect(pendingCalls(await ui.respond("pay", { approved: true }))).toEqual(["request_approval"]);
      const chatted = await ui.send("Yes, do it");
      expect([pendingCalls(chatted), chatted.text]).toEqual([
        ["request_approval"],
        expect.stringMatching(/waiting/),
      ]);
      expect(run).not.toHaveBeenCalled();
    });
  });
});

test("an approval() words itself before the workflow does", async () => {
  const machine = setup({
    actors: { review: approval({ confirmation: { approved: "Own thanks" } }) },
  }).createMachine({
    invoke: { src: "review", onDone: { actions: say("Next") } },
  });
  const thread = await drive(published(machine, { confirmation: from("workflow") }));
  expect((await thread.send("Go")).interrupts).toMatchObject([{ message: "workflow asks" }]);
  expect((await thread.approve()).text).toBe("Own thanks\nNext");
});

test("with pauseWithTools, a deadline closes the call, and a late yes pays nothing", async () => {
  const { machine, paid } = payment();
  const thread = await drive(published(machine, { pauseWithTools: true }));
  const [call] = callsIn((await thread.send("Pay")).messages);
  const expired = await thread.advance(DAY);
  expect([pendingCalls(expired), outline(expired.messages).at(-1)]).toEqual([
    [],
    expect.stringMatching(/^tool: .*closed/),
  ]);
  await thread.run({
    messages: [{ id: "late", role: "tool", toolCallId: call!.id, content: '{"approved":true}' }],
  });
  expect(paid).toEqual([]);
});

test.each(["Oslo", '"Oslo"', "42"])(
  "with pauseWithTools, ask() takes the result %s as text",
  async (result) => {
    const machine = setup({ actors: { city: ask({ schema: z.string(), message: "Where?" }) } }).createMachine(
      {
        id: "asker",
        invoke: { src: "city", onDone: { actions: say(({ event }) => event.output) } },
      },
    );
    const ui = frontEnd((await serve(workflow(machine, { pauseWithTools: true }))).url);
    expect(pendingCalls(await ui.send("Go"))).toEqual(["request_input"]);
    expect((await ui.respond("request_input", result)).text).toBe(result.replaceAll('"', ""));
  },
);
