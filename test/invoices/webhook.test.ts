import { payablesWorkflows } from "@waystate/examples/dist/accounts-payable/accounts-payable.js";
import { offlineReader } from "@waystate/examples/dist/accounts-payable/offline.js";
import { sampleSystems } from "@waystate/examples/dist/accounts-payable/systems.js";
import { invoiceWebhook, sign } from "@waystate/examples/dist/accounts-payable/webhook.js";
import { openRecords } from "@waystate/examples/dist/records.js";
import { expect, test } from "vitest";
import { post, serve } from "../support/serve.js";

const owner = { user: "accounts-payable" };
const BODY = '{ "id": "doc-1",\n  "text": "Acme Supplies, invoice A-100, total $10. Grüße" }';

async function webhook() {
  const { app, base, engine } = await serve(
    payablesWorkflows(offlineReader, sampleSystems(openRecords(":memory:"))),
  );
  app.use("/webhook", invoiceWebhook(engine, owner, "secret"));
  return {
    engine,
    threads: async () => (await engine.threads.list({ workflow: "invoice", identity: owner })).items,
    deliver: async (body: string, signature = sign(body, "secret")) => {
      const response = await post(new URL("/webhook", base).href, body, { "x-signature": signature });
      return { status: response.status, ...(await response.json()) };
    },
  };
}

test("deliveries of one id start one thread, however many come at once", async () => {
  const { deliver, threads } = await webhook();
  const replies = await Promise.all([
    deliver(BODY),
    deliver(BODY),
    deliver(BODY, sign(BODY, "secret").toUpperCase()),
  ]);
  expect(replies.toSorted((a, b) => b.status - a.status)).toEqual([
    { status: 202, threadId: "doc-1", duplicate: false },
    { status: 200, threadId: "doc-1", duplicate: true },
    { status: 200, threadId: "doc-1", duplicate: true },
  ]);
  expect(await threads()).toHaveLength(1);
});

test("a delivery that is not signed, or not an invoice, starts nothing", async () => {
  const { deliver, threads } = await webhook();
  for (const signature of ["", "abc", sign(BODY, "other"), sign(`${BODY} `, "secret")])
    expect(await deliver(BODY, signature)).toMatchObject({ status: 401, error: { code: "UNAUTHENTICATED" } });
  for (const [body, cause] of [
    ["", "not JSON"],
    ['{"text":"x"}', "Give the invoice's id"],
    ['{"id":"1","text":" "}', "Give the invoice's text"],
    [JSON.stringify({ id: "x".repeat(1000), text: "x" }), "threadId"],
    [JSON.stringify({ id: "1", text: "x".repeat(200_000) }), "too large"],
  ])
    expect(await deliver(body)).toMatchObject({
      status: 400,
      error: { message: expect.stringContaining(cause) },
    });
  expect(await threads()).toEqual([]);
});

test("a server that is stopping asks for the delivery again", async () => {
  const { deliver, engine } = await webhook();
  await engine.close();
  expect(await deliver(BODY)).toMatchObject({ status: 503, error: { code: "ENGINE_CLOSED" } });
});
