import { once } from "node:events";
import { mcp } from "@waystate/mcp";
import { describe, expect, test } from "vitest";
import { EVERY_KIND, rawServer, rpc, type Script } from "./raw-server.js";
import { agentWith, calling, open } from "./use-tools.js";

async function list(script: Script, options = {}) {
  const server = await rawServer(script);
  const problems: string[] = [];
  const onError = (error: unknown) => problems.push((error as Error).message);
  const { tools } = await open({ ...server.options, onError, ...options });
  return { tools, names: Object.keys(tools), problems, pagesRead: server.count("tools/list") };
}

const withProperty = (a: unknown) => ({ type: "object", properties: { a } });
const BROKEN = { name: "broken", inputSchema: withProperty({ $ref: "#/gone" }) };

const USABLE = [
  { name: "empty", inputSchema: {} },
  { name: "missing" },
  { name: "nulls", inputSchema: null, description: null, annotations: null, _meta: null, execution: null },
  { name: "null_keywords", inputSchema: { type: "object", properties: null, required: null } },
  { name: "anything", inputSchema: true },
  { name: "nullable", inputSchema: { type: ["object", "null"] } },
  { name: "boolean_property", inputSchema: withProperty(true) },
  { name: "odd_output", outputSchema: { type: "array", items: { $ref: "#/gone" } } },
  { name: "odd_members", description: 7, outputSchema: "text", annotations: [], icons: 1, _meta: { ui: 1 } },
  { name: "odd_header", inputSchema: withProperty({ type: "array", "x-mcp-header": "not a token" }) },
  { name: "constructor" },
  { name: "a_b_2e7336dc" },
];

const UNUSABLE: [entry: unknown, problem: RegExp][] = [
  [null, /a tool with no name.*null/],
  [{ name: 7 }, /a tool with no name.*"name":7/],
  [{ name: "empty", description: "Another" }, /two tools called "empty"/],
  [BROKEN, /"broken".*cannot be compiled.*#\/gone/],
  [{ name: "endless", inputSchema: { allOf: [{ $ref: "#" }] } }, /"endless".*cannot be compiled/],
  [{ name: "bad_type", inputSchema: withProperty({ type: "str" }) }, /"bad_type".*cannot be compiled/],
  [{ name: "string", inputSchema: { type: "string" } }, /"string".*does not describe an object/],
  [{ name: "nothing", inputSchema: false }, /"nothing".*does not describe an object/],
  [{ name: "task", execution: { taskSupport: "required" } }, /"task".*only as an MCP task/],
  [{ name: "a.b" }, /"a.b".*Another tool is called "a_b_2e7336dc"/],
];

test.each(EVERY_KIND)("an odd tool costs at most itself, over $via (modern: $modern)", async (kind) => {
  const pages = { first: { tools: [...USABLE, ...UNUSABLE.map(([entry]) => entry)] } };
  const { tools, names, problems } = await list({ ...kind, pages });
  expect(names).toEqual(USABLE.map(({ name }) => name));
  expect(problems).toEqual(UNUSABLE.map(([, problem]) => expect.stringMatching(problem)));

  const reply = rpc({ result: { content: [{ type: "text", text: "ok" }] } });
  const { client, results } = await agentWith(tools, [
    ...names.map((name) => calling(name, { reply })),
    "Done",
  ]);
  expect((await client.send("go")).text).toBe("Done");
  expect(results()).toEqual(names.map(() => "ok"));
});

test("any string is a name that an agent can call", async () => {
  const odd = ["", " ", "__proto__", "\ud800", "1"];
  const { tools, names } = await list({
    via: "json",
    pages: { first: { tools: odd.map((name) => ({ name })) } },
  });
  const script = [...names.map((name) => calling(name, { reply: rpc({ result: "ok" }) })), "Done"];
  const { client, results } = await agentWith(tools, script);
  await client.send("go");
  expect(results()).toEqual(odd.map(() => "ok"));
});

describe("a tool that cannot be used", () => {
  const script: Script = { via: "json", pages: { first: { tools: [BROKEN, { name: "fine" }] } } };

  test("is a process warning where there is no onError", async () => {
    const [[warning]] = await Promise.all([once(process, "warning"), list(script, { onError: undefined })]);
    expect(warning).toMatchObject({ name: "WaystateWarning", message: expect.stringContaining('"broken"') });
  });

  test("fails mcp() if it is included by name, and is no problem if it is not included", async () => {
    await expect(list(script, { include: ["broken"] })).rejects.toMatchObject({ code: "INVALID_WORKFLOW" });
    expect(await list(script, { include: ["fine"] })).toMatchObject({ names: ["fine"], problems: [] });
    expect((await list(script, { needsApproval: ["broken"] })).names).toEqual(["fine"]);
  });
});

describe.each([false, true])("pages (modern: %s)", (modern) => {
  const page = (name: string, nextCursor?: unknown) => ({ tools: [{ name }], nextCursor });

  test.each([
    ["a null cursor", { first: page("a", null) }, ["a"], 1],
    ["an empty cursor that leads on", { first: page("a", ""), "": page("b") }, ["a", "b"], 2],
    ["an empty cursor that is refused", { first: page("a", "") }, ["a"], 2],
    [
      "an empty cursor that starts again",
      { first: page("a", "2"), 2: page("b", ""), "": page("a", "2") },
      ["a", "b"],
      3,
    ],
    ["a cursor that repeats", { first: page("a", "2"), 2: page("b", "2") }, ["a", "b"], 3],
    ["a numeric cursor", { first: page("a", 0), 0: page("b") }, ["a", "b"], 2],
    ["a page with no tools", { first: { tools: null, nextCursor: "2" }, 2: page("a") }, ["a"], 2],
  ])("with %s give each tool once", async (_, pages, names, pagesRead) => {
    expect(await list({ via: "json", modern, pages })).toMatchObject({ names, pagesRead, problems: [] });
  });

  test("of which one is refused fail mcp()", async () => {
    const { options } = await rawServer({ via: "json", modern, pages: { first: page("a", "2") } });
    await expect(mcp(options)).rejects.toMatchObject({ cause: { code: -32602 } });
  });
});

test("pages without end are cut off, and reported", async () => {
  const pages = new Proxy(
    {},
    { get: (_, cursor) => ({ tools: [{ name: "a" }], nextCursor: `${String(cursor)}+` }) },
  );
  expect(await list({ via: "json", pages })).toMatchObject({
    names: ["a"],
    pagesRead: 1000,
    problems: [expect.stringContaining("over 1000 pages")],
  });
});
