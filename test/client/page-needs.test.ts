import { type ClientOptions, createClient } from "@waystate/client";
import { agent, type ModelChunk, type Workflow, workflow } from "@waystate/core";
import { scriptedModel, type ScriptStep } from "@waystate/testing";
import { expect, onTestFinished, test } from "vitest";
import { createMachine } from "xstate";
import { gate } from "../support/gate.js";
import { order } from "../support/order.js";
import { serve } from "../support/serve.js";
import { contents, until } from "./observe.js";

const chat = (...script: ScriptStep[]) => workflow(agent({ name: "chat", model: scriptedModel(script) }));

/** A watching client whose POSTs can be made to fail, and the owner's other tab. */
async function watching(flow: Workflow, options: Partial<ClientOptions> = {}) {
  const { url } = await serve(flow);
  const net = { isDown: false };
  const same = { url, threadId: "t", waystate: true, history: "new", rejoin: { attempts: 0 } } as const;
  const client = createClient({
    ...same,
    ...options,
    fetch: (to, init) =>
      net.isDown && init.method === "POST" ? Promise.reject(new Error("down")) : fetch(to, init),
  });
  const stop = client.watch();
  onTestFinished(stop);
  await until(client, ({ connection }) => connection === "live");
  return { client, now: client.getSnapshot, tab: createClient(same), net, stop };
}

test("a reader watches another user's thread with its details, and can take no turn in it", async () => {
  const headers = { "x-user": "reader", "x-roles": "auditor" };
  const { client, now, tab } = await watching(order().flow, { user: "customer", headers });
  await tab.run({ forwardedProps: { input: { vendor: "Acme", amount: 5 } } });
  await until(client, ({ status }) => status === "waiting");
  expect(now().details).toMatchObject({
    user: "customer",
    revision: 1,
    title: "Acme, 5",
    fields: { amount: 5 },
  });
  await expect(client.send("Hello")).rejects.toMatchObject({ code: "UNSUPPORTED" });
  expect(now().messages).toEqual([]);
});

test("a snapshot says which message has not arrived, and that it is behind until a turn's outcome has been read", async () => {
  const { client, now, net } = await watching(chat("Hello"));
  net.isDown = true;
  await client.send("Hi").catch(() => {});
  await until(client, ({ behind }) => !behind);
  expect(now().unsent).toEqual([now().messages[0]!.id]);
  net.isDown = false;
  await client.run();
  expect(now()).toMatchObject({ unsent: [], behind: true, status: undefined });
  await until(client, ({ behind }) => !behind);
  expect(now().status).toBe("finished");
});

test("a person gives a call's result, and one that got no reply leaves the call open", async () => {
  const manualTools = [{ name: "pick", description: "Picks", parameters: { type: "object" } }];
  const { client, now, net } = await watching(chat({ toolCalls: [{ name: "pick" }] }, "Red it is."), {
    manualTools,
  });
  const { id } = (await client.send("Ask me")).pendingToolCalls[0]!;
  net.isDown = true;
  await client.answer({ [id]: { payload: "blue" } }).catch(() => {});
  expect(now()).toMatchObject({ pendingToolCalls: [{ id }], unsent: [] });
  net.isDown = false;
  await client.answer({ [id]: { payload: { colour: "red" } } });
  expect(contents(client).slice(-2)).toEqual(['{"colour":"red"}', "Red it is."]);
  expect(contents(client)).not.toContain("blue");
});

test("followRuns streams a reply to another tab, tells of its events, and hangs up with the watch", async () => {
  const half = gate();
  async function* reply(): AsyncIterable<ModelChunk> {
    yield { type: "text", text: "Half" };
    await half.pass();
  }
  const types: string[] = [];
  const { client, tab, stop } = await watching(chat(reply), {
    followRuns: true,
    onEvent: ({ type }) => types.push(type),
  });
  const turn = tab.send("Tell me");
  await until(client, ({ messages }) => messages.at(-1)?.content === "Half");
  expect(types).toContain("TEXT_MESSAGE_CONTENT");
  stop();
  await until(client, ({ running }) => !running);
  half.open();
  expect((await turn).outcome).toBe("success");
});

test("a large conversation pages back, and gets back the attachments for which a snapshot had no room", async () => {
  const { client, now, tab } = await watching(
    workflow(createMachine({ id: "desk", on: { "user.message": { actions() {} } } })),
  );
  const held = () =>
    JSON.stringify(now().messages.map(({ content }) => (content as { metadata?: string }[])[0]?.metadata));
  for (const letter of "ABC") {
    const source = { type: "data", mimeType: "application/zip", value: letter.repeat(8_500_000) } as const;
    await tab.send([{ type: "document", source, metadata: letter }]);
  }
  await client.connect();
  await until(client, ({ behind }) => !behind);
  expect([held(), now().hasEarlier]).toEqual(['["B","C"]', true]);
  await Promise.all([client.showEarlier(), client.showEarlier()]);
  expect([held(), now().hasEarlier]).toEqual(['["A","B","C"]', false]);
});
