import { join } from "node:path";
import { LLMock } from "@copilotkit/aimock";
import { agent, approval, say, task, tool, workflow } from "@waystate/core";
import { openai } from "@waystate/openai";
import { singleUser } from "@waystate/server";
import { sqlite } from "@waystate/sqlite";
import { expect, onTestFinished, test } from "vitest";
import { assign, setup } from "xstate";
import { z } from "zod";
import { connect } from "./support/client.js";
import { serve } from "./support/serve.js";
import { tempDir } from "./support/temp-dir.js";

test("a refund workflow runs from a message to a payment, across a restart", async () => {
  const mock = new LLMock({ port: 0, host: "127.0.0.1" });
  mock.on(
    { predicate: ({ messages }) => messages.at(-1)?.role === "tool" },
    { content: '{"orderId":"7","amount":30}' },
  );
  mock.onMessage("order 7", { toolCalls: [{ name: "findOrder", arguments: '{"id":"7"}' }] });
  await mock.start();
  onTestFinished(() => mock.stop());
  const refunds: unknown[] = [];

  const Refund = z.object({ orderId: z.string(), amount: z.number().positive() });
  const triage = agent({
    name: "triage",
    model: openai("gpt-5-mini", { baseURL: `${mock.url}/v1`, apiKey: "test" }),
    instructions: "Find the order and propose a refund.",
    tools: {
      findOrder: tool({
        description: "Look up an order",
        input: z.object({ id: z.string() }),
        idempotent: true,
        run: ({ input }) => ({ id: input.id, total: 30 }),
      }),
    },
    output: Refund,
  });
  const review = approval({ data: Refund, editable: true, message: (refund) => `Refund ${refund.amount}?` });
  const pay = task({
    input: Refund,
    run: ({ input, idempotencyKey }) => refunds.push([input, idempotencyKey]),
  });
  const machine = setup({
    types: { context: {} as { refund: z.infer<typeof Refund> } },
    actors: { triage, review, pay },
  }).createMachine({
    id: "refund",
    context: { refund: { orderId: "", amount: 0 } },
    initial: "triaging",
    states: {
      triaging: {
        invoke: {
          src: "triage",
          onDone: { target: "reviewing", actions: assign({ refund: ({ event }) => event.output }) },
        },
      },
      reviewing: {
        invoke: {
          src: "review",
          input: ({ context }) => context.refund,
          onDone: { target: "paying", actions: assign({ refund: ({ event }) => event.output.data }) },
          onError: "declined",
        },
        after: { 86_400_000: "declined" },
      },
      paying: {
        tags: "needs-approval",
        invoke: { src: "pay", input: ({ context }) => context.refund, onDone: "paid" },
      },
      paid: { type: "final", entry: say("Your refund is on its way.") },
      declined: { type: "final" },
    },
  });
  const server = await serve(workflow(machine, { state: ({ refund }) => ({ refund }) }), {
    store: sqlite(join(tempDir(), "waystate.db")),
    router: { authenticate: singleUser },
  });

  const client = connect(`${server.base}/refund`);
  expect((await client.send("Please refund order 7")).interrupts).toMatchObject([{ message: "Refund 30?" }]);
  await server.restart();
  const done = await client.approve({ orderId: "7", amount: 25 });

  expect(done.text).toBe("Your refund is on its way.");
  expect(client.agent.state).toEqual({
    refund: { orderId: "7", amount: 25 },
    $machine: { value: "paid", status: "done", tags: [], children: {}, runId: expect.any(String) },
  });
  expect((await client.send("Thanks!")).text).toBe("This conversation has ended. Please start a new one.");
  expect(refunds).toEqual([[{ orderId: "7", amount: 25 }, expect.any(String)]]);
});
