import { task, type WaystateEvent } from "@waystate/core";
import { expect, test } from "vitest";
import { assign, setup } from "xstate";
import { z } from "zod";
import { connect } from "../support/client.js";
import { drive, published } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { own } from "../support/organisation.js";
import { payment } from "../support/payment.js";
import { post, serve } from "../support/serve.js";

function shipment(order: () => unknown = () => {}) {
  const machine = setup({
    types: {
      context: {} as { scans: string[] },
      events: {} as WaystateEvent | { type: "scanned"; place: string } | { type: "delivered" },
    },
    actors: { order: task({ run: order }) },
  }).createMachine({
    context: { scans: [] },
    initial: "ordering",
    states: {
      ordering: { invoke: { src: "order", onDone: "travelling" } },
      travelling: {
        on: {
          scanned: { actions: assign({ scans: ({ context, event }) => [...context.scans, event.place] }) },
          delivered: "done",
        },
      },
      done: { type: "final" },
    },
  });
  return published(machine, { events: { scanned: z.object({ place: z.string() }) } });
}

const scanned = (place: unknown) => ({ type: "scanned", place });

test("a webhook moves a sleeping thread, once for each key, also after a restart", async () => {
  const thread = await drive(shipment());
  await thread.send("order");
  const send = (place: string, key?: string) => thread.engine.send({ ...own, event: scanned(place), key });
  expect(await Promise.all([send("port", "1"), send("port", "1")])).toEqual([
    { duplicate: false },
    { duplicate: true },
  ]);
  await thread.restart();
  expect(await send("port", "1")).toEqual({ duplicate: true });
  await send("depot");
  await send("depot");
  expect((await thread.run()).state.scans).toEqual(["port", "depot", "depot"]);
});

test("webhooks that overtake the response which leads the machine to wait are delivered, in order", async () => {
  const ordering = gate();
  const thread = await drive(shipment(ordering.pass));
  const run = thread.send("order");
  await ordering.reached;
  for (const event of [scanned("port"), scanned("depot"), { type: "delivered" }])
    await thread.engine.send({ ...own, event });
  ordering.open();
  expect(await run).toMatchObject({ value: "done", state: { scans: ["port", "depot"] } });
});

test("an event that a held thread cannot take yet waits for its release", async () => {
  const thread = await drive(shipment(() => Promise.reject(new Error("down"))));
  await thread.send("order");
  await thread.engine.send({ ...own, event: scanned("port") });
  await thread.engine.idle();
  await thread.engine.threads.retry({
    ...own,
    identity: { ...own.identity, privilege: "operator" },
    output: null,
  });
  await thread.engine.idle();
  expect((await thread.run()).state.scans).toEqual(["port"]);
});

test("a client may send only declared events that fit their schema", async () => {
  const thread = await drive(shipment());
  await thread.send("order");
  const send = (event: unknown) => thread.run({ forwardedProps: { event } });
  expect((await send({ type: "delivered" })).notices).toMatchObject([
    { code: "INVALID_EVENT", message: expect.stringMatching(/scanned/) },
  ]);
  expect((await send(scanned(1))).notices).toMatchObject([
    { code: "INVALID_EVENT", message: expect.stringMatching(/place/) },
  ]);
  expect(await send(scanned("port"))).toMatchObject({ value: "travelling", state: { scans: ["port"] } });
});

test.for([
  "xstate.done.actor.review",
  "xstate.after.86400000.(machine).reviewing",
  "user.message",
  "effect.orphaned",
])("not even the application can send %s", async (type) => {
  const { flow, paid } = payment();
  const thread = await drive(flow);
  await thread.send("pay");
  await expect(thread.engine.send({ ...own, event: { type, output: { data: {} } } })).rejects.toMatchObject({
    code: "INVALID_REQUEST",
  });
  expect([(await thread.run()).value, paid]).toEqual(["reviewing", []]);
});

test("an event starts no thread", async () => {
  const thread = await drive(shipment());
  await expect(thread.engine.send({ ...own, event: scanned("port") })).rejects.toMatchObject({
    code: "NOT_FOUND",
  });
  expect((await thread.engine.threads.list(own)).items).toEqual([]);
});

test("the events route takes a key, and a client's key does not use up a webhook's", async () => {
  const { url, engine } = await serve(shipment());
  const client = connect(url, { user: "tester" });
  await client.send("order");
  const send = async (body: unknown, headers = {}) => {
    const response = await post(`${url}/threads/thread/events`, body, { "x-user": "tester", ...headers });
    return [response.status, await response.json()];
  };
  expect(await send({ event: scanned("port"), key: "1" })).toEqual([200, { duplicate: false }]);
  expect(await send(scanned("port"), { "Idempotency-Key": "1" })).toEqual([200, { duplicate: true }]);
  expect(await send({ event: { type: "delivered" } })).toMatchObject([
    400,
    { error: { code: "INVALID_REQUEST" } },
  ]);
  expect(await engine.send({ ...own, event: scanned("depot"), key: "1" })).toEqual({ duplicate: false });
  expect((await client.run()).state.scans).toEqual(["port", "depot"]);
});
