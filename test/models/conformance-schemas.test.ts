import { agent, tool, workflow } from "@waystate/core";
import { harness } from "@waystate/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { adapters, refusingNothing, variants } from "../support/strict-provider/index.js";

const Tree = z.object({
  leaf: z.string(),
  get branches() {
    return z.array(Tree);
  },
});
const tree = { leaf: "a", branches: [{ leaf: "b", branches: [] }] };
const Leaf = z.object({ leaf: z.string() });
const Named = Leaf.meta({ id: "Named" });
const leaf = { leaf: "a" };
const optionals = Object.fromEntries(
  Array.from({ length: 30 }, (_, at) => [`leaf${at}`, z.string().optional()]),
);
const doubled = (depth: number): z.ZodType => {
  const half = depth === 0 ? Leaf : doubled(depth - 1);
  return z.object({ left: half.optional(), right: half.optional() }).meta({ id: `Doubled${depth}` });
};

/** Each has a value that fits. Where `leaf` is in the schema, the model must be told of it. */
const OBJECTS: Record<string, [z.ZodType, unknown]> = {
  record: [z.record(z.string(), Leaf), { a: leaf }],
  "record with fixed keys": [z.record(z.enum(["a", "b"]), Leaf), { a: leaf, b: leaf }],
  "partial record": [z.partialRecord(z.enum(["a", "b"]), Leaf), { a: leaf }],
  "loose record": [z.looseRecord(z.string().regex(/^a/), Leaf), { a: leaf }],
  "empty object": [z.object({}), {}],
  "loose object": [z.looseObject({ a: z.string() }), { a: "a", b: 1 }],
  catchall: [z.object({ a: z.string() }).catchall(Leaf), { a: "a", b: leaf }],
  recursive: [Tree, tree],
  named: [z.object({ a: Named, b: Named.describe("Another") }), { a: leaf, b: leaf }],
  "oddly named": [z.object({ a: Leaf.meta({ id: "a/b 100%" }) }), { a: leaf }],
  "vast when written out": [doubled(14), { left: {} }],
  "many optional properties": [z.object(optionals), { leaf0: "a" }],
  union: [z.union([Leaf, z.object({ a: z.number() })]), leaf],
  "tagged union": [
    z.discriminatedUnion("is", [Leaf.extend({ is: z.literal(1) }), z.object({ is: z.literal("b") })]),
    { is: "b" },
  ],
  intersection: [z.intersection(Leaf, z.record(z.string(), z.string())), leaf],
};
const OTHERS: typeof OBJECTS = {
  tuple: [z.tuple([z.number(), Leaf]), [1, leaf]],
  "tuple with a rest": [z.tuple([z.number()], Leaf), [1, leaf, leaf]],
  "empty tuple": [z.tuple([]), []],
  "list of anything": [z.array(z.unknown()), [1, "a"]],
  "any JSON": [z.json(), { a: [1, null] }],
  anything: [z.any(), 1],
  never: [z.array(z.never()), []],
  null: [z.null(), null],
  nullable: [z.array(Leaf).nullable(), null],
  "mixed literals": [z.literal(["a", 1, true, null]), 1],
  "literals with null": [z.literal(["a", null]), "a"],
  "number literals": [z.literal([1, 2.5]), 2.5],
  "mixed union": [z.union([z.string(), z.number(), z.boolean(), z.null()]), true],
  constrained: [
    z.object({
      mail: z.email(),
      id: z.base64(),
      n: z.int().gt(1).multipleOf(2),
      list: z.array(z.url()).max(2),
    }),
    { mail: "a@example.com", id: "YQ==", n: 2, list: [] },
  ],
  template: [z.templateLiteral(["a", z.number()]).default("a1"), "a2"],
};

const nested = Object.entries({ ...OBJECTS, ...OTHERS }).map(([name, [schema, value]]) => ({
  name: `${name}, as a property`,
  schema: z.object({ held: schema }),
  value: { held: value },
}));
const whole = (shapes: typeof OBJECTS) =>
  Object.entries(shapes).map(([name, [schema, value]]) => ({ name, schema, value }));
const leafIn = (json: unknown) => JSON.stringify(json).includes("leaf");

describe.each([...adapters, ...variants])("$name", (adapter) => {
  test.each([...whole(OBJECTS), ...whole(OTHERS), ...nested])("output: $name", async ({ schema, value }) => {
    const json = z.toJSONSchema(schema, { io: "input" });
    const isObject = json.type === "object" || "$ref" in json;
    const provider = await refusingNothing(() => JSON.stringify(isObject ? value : { value }));
    const read: unknown[] = [];
    const output = schema.transform((given) => read.push(given));
    const thread = await harness(workflow(agent({ name: "desk", model: adapter.model(provider), output })));
    onTestFinished(() => thread.close());

    expect(await thread.send("Go")).toMatchObject({ error: undefined, notices: [] });
    expect(read).toEqual([value]);
    const { instructions, output: format } = provider.requests[0]!.view!;
    expect(leafIn([instructions, format])).toBe(leafIn(json));
  });

  test.each([...whole(OBJECTS), ...nested])("tool input: $name", async ({ schema, value }) => {
    const calls = [{ name: "keep", args: JSON.stringify(value) }];
    const provider = await refusingNothing(({ messages }) => (messages.length === 1 ? { calls } : "Done."));
    const read: unknown[] = [];
    const keep = tool({ description: "Keeps", input: schema, run: ({ input }) => read.push(input) });
    const thread = await harness(
      workflow(agent({ name: "desk", model: adapter.model(provider), tools: { keep } })),
    );
    onTestFinished(() => thread.close());

    expect(await thread.send("Go")).toMatchObject({ text: "Done.", error: undefined, notices: [] });
    expect(read).toEqual([value]);
    expect(leafIn(provider.requests[0]!.view!.tools)).toBe(leafIn(z.toJSONSchema(schema, { io: "input" })));
  });
});
