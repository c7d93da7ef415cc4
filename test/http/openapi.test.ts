import { validate } from "@readme/openapi-parser";
import { workflow } from "@waystate/core";
import { expect, test } from "vitest";
import { createMachine } from "xstate";
import { z } from "zod";
import { post, serve } from "../support/serve.js";
import { described, NO_REUSE } from "./described.js";
import { invoices } from "./invoices.js";

const Part = z.object({
  name: z.string(),
  get parts() {
    return z.array(Part).optional();
  },
});
const Money = z.object({ cents: z.int() }).meta({ id: "Money" });
const machine = createMachine({ on: { "*": {} } });
const flows = () => [
  invoices(),
  workflow(machine, {
    name: "Büro 1.0",
    input: z.object({ root: Part, price: Money, due: z.coerce.date().optional() }),
    events: {
      "part/added": Part,
      priced: z.strictObject({ type: z.literal("priced"), price: Money }),
      either: z.union([z.object({ a: z.string() }), z.object({ b: z.number() })]),
    },
  }),
  workflow(machine, { name: "Büro 1-0", input: Part }),
  workflow(machine, { name: "payroll", input: z.object({ salary: z.number() }), access: { roles: ["hr"] } }),
];
const read = async (base: string, headers = {}) =>
  (await fetch(`${base}/-/openapi.json`, { headers })).json();

test("a validator accepts the document, and refuses one with a broken reference", async () => {
  const document = await read((await serve(flows())).base);
  expect(await validate(structuredClone(document))).toEqual({
    valid: true,
    warnings: [],
    specification: "OpenAPI",
  });
  delete document.components.schemas["invoice.input"];
  expect(await validate(document)).toMatchObject({ valid: false });
});

test("it describes a workflow only to those who may discover it", async () => {
  const { base } = await serve(flows());
  expect(JSON.stringify(await read(base))).not.toMatch(/payroll|salary/);
  expect(JSON.stringify(await read(base, { "x-roles": "hr" }))).toMatch(/payroll.*salary/);
});

test("a workflow's input and events fit the document exactly when the server takes them", async () => {
  const { base } = await serve(flows());
  const { accepts } = await described(base);
  const path = `/${encodeURIComponent("Büro 1.0")}`;
  const root = { name: "Desk", parts: [{ name: "Leg" }] };
  const broken = { name: "Desk", parts: [{ name: 4 }] };
  const run = (threadId: string, input: object) => ({ threadId, messages: [], forwardedProps: { input } });
  const events = `${path}/threads/t/events`;
  for (const [route, body, isValid] of [
    [path, run("t", { root, price: { cents: 5 } }), true],
    [path, run("u", { root: broken, price: { cents: 5 } }), false],
    [path, run("v", { root, price: { cents: 0.5 } }), false],
    [`${path}/threads`, { input: { root, price: { cents: 5 } } }, true],
    [`${path}/threads`, { input: { root } }, false],
    [`${path}/threads`, { root, price: { cents: 5 } }, false],
    [events, { type: "part/added", ...root }, true],
    [events, { event: { type: "part/added", ...broken } }, false],
    [events, { event: { type: "priced", price: { cents: 5 } }, key: "k" }, true],
    [events, { type: "priced" }, false],
    [events, { type: "undeclared" }, false],
  ] as const) {
    const response = await post(base + route, body, NO_REUSE);
    await response.text();
    expect([body, accepts(route, body), response.ok]).toEqual([body, isValid, isValid]);
  }
});
