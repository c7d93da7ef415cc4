import assert from "node:assert/strict";
import type { ModelMessage } from "@waystate/core";
import { OUTPUT, succeed, TOOLS, user } from "./exchange.js";
import type { Cases, ProviderReply } from "./model-rig.js";

const PROSE = 'It left on Friday.\n\n  Schöne Grüße, 你好 🙂 "and" \\ so on. ';
const find = (order_number: string): NonNullable<ProviderReply["calls"]>[number] => ({
  name: "find_order",
  arguments: { order_number },
});

export const replyCases: Cases = {
  async "text arrives as it was sent, with no notice"(rig) {
    const outcome = await succeed(rig, { text: PROSE });
    assert.equal(outcome.joined("text"), PROSE);
    assert.deepEqual([outcome.calls, outcome.notices], [[], []]);
  },

  async "the instructions and the conversation are sent, in order"(rig) {
    const said: ModelMessage = { id: "reply", role: "assistant", content: "turn2" };
    const parts = ["turn3", "turn4"].map((text) => ({ type: "text" as const, text }));
    const messages = [user("turn1"), said, user(parts, "again")];
    const outcome = await succeed(rig, { text: "Yes" }, { instructions: "Be brief", messages });
    outcome.assertSent("Be brief");
    assert.deepEqual(outcome.request.body.match(/turn\d/g)?.join(), "turn1,turn2,turn3,turn4");
  },

  async "reasoning is kept apart from text"(rig) {
    const outcome = await succeed(rig, { reasoning: PROSE, text: "Friday" });
    assert.deepEqual([outcome.joined("reasoning"), outcome.joined("text")], [PROSE, "Friday"]);
  },

  async "the signatures of a reply with calls go back"(rig) {
    const first = await succeed(
      rig,
      { reasoning: "Look it up", calls: [find("7"), find("8")] },
      { tools: TOOLS },
    );
    const next = await succeed(
      rig,
      { text: "Done" },
      { tools: TOOLS, messages: [user("Hello"), ...first.messages] },
    );
    next.assertSent(...first.request.signatures);
  },

  async "the signatures of a reply in text go back"(rig) {
    const first = await succeed(rig, { reasoning: "A greeting", text: "Welcome" });
    const next = await succeed(
      rig,
      { text: "Done" },
      { messages: [user("Hello"), ...first.messages, user("So?", "again")] },
    );
    next.assertSent("Welcome", ...first.request.signatures);
  },

  async "tools are offered with their descriptions and parameters"(rig) {
    const outcome = await succeed(rig, { text: "Yes" }, { tools: TOOLS });
    outcome.assertSent("find_order", "Looks an order up", "order_number", "list_orders");
  },

  async "parallel calls to one tool stay apart, after text"(rig) {
    const calls = [find(PROSE), find("8"), find("8")];
    const outcome = await succeed(rig, { text: "One moment", calls }, { tools: TOOLS });
    assert.equal(outcome.joined("text"), "One moment");
    assert.deepEqual(
      outcome.calls.map(({ name, arguments: input }) => ({ name, arguments: input })),
      calls,
    );
  },

  async "a call with no arguments has none, or an empty object"(rig) {
    const { calls } = await succeed(rig, { calls: [{ name: "list_orders" }] }, { tools: TOOLS });
    assert.deepEqual(
      calls.map((call) => [call.name, call.arguments]),
      [["list_orders", {}]],
    );
  },

  async "past calls and their results are sent, whether or not tools are offered"(rig) {
    const first = await succeed(rig, { calls: [find("order7"), find("order8")] }, { tools: TOOLS });
    for (const tools of [TOOLS, []]) {
      const next = await succeed(
        rig,
        { text: "Done" },
        { tools, messages: [user("Hello"), ...first.messages] },
      );
      next.assertSent("order7", "order8", "outcome0", "outcome1");
    }
  },

  async "a tool's failure is sent"(rig) {
    const first = await succeed(rig, { calls: [find("7")] }, { tools: TOOLS });
    const failed = first.messages.map((message) =>
      message.role === "tool" ? { ...message, error: "No such order" } : message,
    );
    const next = await succeed(
      rig,
      { text: "Sorry" },
      { tools: TOOLS, messages: [user("Hello"), ...failed] },
    );
    next.assertSent("No such order");
  },

  async "a call is required only when the request says so"(rig) {
    for (const toolChoice of ["required", "auto", undefined] as const) {
      const { request } = await succeed(rig, { calls: [find("7")] }, { tools: TOOLS, toolChoice });
      assert.equal(
        request.requiresCall,
        toolChoice === "required",
        `A toolChoice of ${toolChoice} was not followed.`,
      );
    }
  },

  async "structured output is asked for, and arrives as text"(rig) {
    const outcome = await succeed(rig, { text: '{"refundable":true}' }, { output: OUTPUT });
    assert.deepEqual(Object.keys(Object(outcome.request.outputSchema?.properties) as object), ["refundable"]);
    assert.deepEqual([JSON.parse(outcome.joined("text")), outcome.calls], [{ refundable: true }, []]);
  },

  async "usage is given once, with cached tokens counted in the input"(rig) {
    const outcome = await succeed(rig, { text: "Yes", usage: { input: 120, cached: 100, output: 7 } });
    assert.deepEqual(
      outcome
        .of("usage")
        .map(({ usage }) => [
          usage.inputTokens,
          usage.cachedInputTokens,
          usage.outputTokens,
          usage.totalTokens,
        ]),
      [[120, 100, 7, 127]],
    );
  },
};
