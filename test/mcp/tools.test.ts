import { McpError } from "@modelcontextprotocol/sdk/types.js";
import { mcp, type McpOptions } from "@waystate/mcp";
import { describe, expect, test } from "vitest";
import { mcpServer, type Served, text } from "./http-server.js";
import { agentWith, calling, open } from "./use-tools.js";

const PATH = {
  type: "object" as const,
  properties: { path: { type: "string" }, mode: { enum: ["fast", "safe"] } },
  required: ["path"],
};

async function toolsOf(served: Record<string, Served>, options: Partial<McpOptions> = {}) {
  const server = await mcpServer(served);
  return { server, ...(await open({ url: server.url, ...options } as McpOptions)) };
}

test("an agent is offered the server's tools, and gets their results", async () => {
  const { tools, server } = await toolsOf({
    read: { description: "Read a file", inputSchema: PATH, run: ({ input }) => text(JSON.stringify(input)) },
    list: {},
    stat: {},
  });
  const { client, model, results } = await agentWith(tools, [calling("read", { path: "a.txt" }), "Done"]);
  expect((await client.send("go")).text).toBe("Done");
  expect(model.requests[0]!.tools).toEqual([
    { name: "read", description: "Read a file", parameters: PATH },
    { name: "list", description: "", parameters: { type: "object", properties: {} } },
    { name: "stat", description: "", parameters: { type: "object", properties: {} } },
  ]);
  expect([results(), server.calls.length]).toEqual([['{"path":"a.txt"}'], 1]);
});

describe("names", () => {
  test("are cleaned, stay distinct, and each reaches its own tool", async () => {
    const names = ["a.b", "a_b", "a/b", "天気", `${"x".repeat(70)}1`, `${"x".repeat(70)}2`];
    const { tools, server } = await toolsOf(Object.fromEntries(names.map((name) => [name, {}])));
    const { client } = await agentWith(tools, [...Object.keys(tools).map((name) => calling(name)), "Done"]);
    await client.send("go");
    expect(server.calls.map(({ name }) => name)).toEqual(names);
  });

  test("do not depend on the server's other tools", async () => {
    const alone = await toolsOf({ "a.b": {} });
    const beside = await toolsOf({ a_b: {}, "a.b": {} });
    expect(Object.keys(alone.tools)).toEqual(["a_b_2e7336dc"]);
    expect(Object.keys(beside.tools)).toEqual(["a_b", "a_b_2e7336dc"]);
  });

  test("take the prefix, which options leave out", async () => {
    const { tools } = await toolsOf(
      { read: {}, write: {}, wipe: {} },
      { prefix: "files_", include: ["read", "write"], needsApproval: ["write"] },
    );
    expect(Object.entries(tools).map(([name, tool]) => [name, tool.needsApproval])).toEqual([
      ["files_read", undefined],
      ["files_write", true],
    ]);
  });

  test("are chosen by a function only when it returns true, and by default for nothing", async () => {
    const promised = (async () => false) as never;
    const { tools } = await toolsOf(
      { write: {} },
      { idempotent: promised, readOnly: () => "false" as never },
    );
    expect(tools.write).toMatchObject({ idempotent: false, readOnly: false, editable: false });
  });

  test.each(["include", "needsApproval", "editable", "idempotent"])(
    "misspelt in %s are refused",
    async (option) => {
      await expect(toolsOf({ write: {} }, { [option]: ["wirte"] })).rejects.toMatchObject({
        code: "INVALID_WORKFLOW",
        message: `"${option}" names "wirte", which the MCP server does not offer. Its tools are: write.`,
      });
    },
  );
});

test("a filter and app-only visibility each leave a tool out", async () => {
  const { tools } = await toolsOf(
    {
      kept: {},
      filtered: {},
      appOnly: { _meta: { ui: { visibility: ["app"] } } },
    },
    { include: ({ name }) => name !== "filtered" },
  );
  expect(Object.keys(tools)).toEqual(["kept"]);
});

test("the server's hints count only when the author reads them", async () => {
  const served = { read: { annotations: { readOnlyHint: true, idempotentHint: true } }, write: {} };
  const flags = async (options: Partial<McpOptions>) =>
    Object.values((await toolsOf(served, options)).tools).map((tool) => tool.idempotent);
  expect(await flags({})).toEqual([false, false]);
  expect(await flags({ idempotent: ({ annotations }) => annotations?.readOnlyHint })).toEqual([true, false]);
  expect(await flags({ idempotent: ["write"] })).toEqual([false, true]);
});

describe("approval", () => {
  test("holds the call back, and runs it with the approver's valid edit", async () => {
    const { tools, server } = await toolsOf(
      { write: { inputSchema: PATH } },
      { needsApproval: true, editable: ["write"] },
    );
    const { client } = await agentWith(tools, [calling("write", { path: "a" }), "Done"]);
    expect((await client.send("go")).interrupts).toMatchObject([{ reason: "tool_call" }]);
    expect((await client.approve({ path: 1 })).interrupts).toHaveLength(1);
    expect(server.calls).toEqual([]);
    await client.approve({ path: "b" });
    expect(server.calls.map(({ input }) => input)).toEqual([{ path: "b" }]);
  });

  test("can depend on the tool and its arguments, and a no sends nothing", async () => {
    const { tools, server } = await toolsOf(
      { write: { inputSchema: PATH } },
      { needsApproval: async ({ tool, input }) => tool.name === "write" && input.path === "ledger" },
    );
    const script = [calling("write", { path: "notes" }), calling("write", { path: "ledger" }), "Done"];
    const { client } = await agentWith(tools, script);
    await client.send("go");
    expect((await client.answer({ approved: false })).text).toBe("Done");
    expect(server.calls.map(({ input }) => input.path)).toEqual(["notes"]);
  });
});

describe("arguments", () => {
  test("that do not fit go back to the model, and not to the server", async () => {
    const { tools, server } = await toolsOf({ read: { inputSchema: PATH } });
    const { client, results } = await agentWith(tools, [calling("read", { mode: "slow" }), "Sorry"]);
    await client.send("go");
    expect(results()).toEqual([expect.stringMatching(/required property 'path'.*mode: .*fast.*safe/)]);
    expect(server.calls).toEqual([]);
  });

  const pair = [{ type: "string" }, { type: "number" }];
  const draft7 = { $schema: "http://json-schema.org/draft-07/schema#" };
  test.each([
    ["a 2020-12 tuple", {}, { prefixItems: pair, items: false }, ["a", 1], [1, "a"]],
    ["a draft 7 tuple", draft7, { items: pair }, ["a", 1], [1, "a"]],
    ["an undeclared draft 7 tuple", {}, { items: pair }, ["a", 1], [1, "a"]],
    ["a reference", { $defs: { n: { type: "number" } } }, { $ref: "#/$defs/n" }, 1, "a"],
    ["an unknown format", {}, { type: "integer", format: "uint32" }, 1, 1.5],
    ["a loosely escaped pattern", {}, { pattern: "^a\\-\\_$" }, "a-_", "b"],
    ["$async", { $async: true }, { type: "number" }, 1, "a"],
  ])("are checked against %s", async (_, root, value, good, bad) => {
    const { tools } = await toolsOf({
      t: { inputSchema: { type: "object", properties: { value }, ...root } },
    });
    const { validate } = tools.t!.input!["~standard"];
    expect(await validate({ value: good })).toEqual({ value: { value: good } });
    expect((await validate({ value: bad })).issues?.[0]?.path?.[0]).toBe("value");
  });
});

describe("results", () => {
  async function shown(run: Served["run"]) {
    const { tools } = await toolsOf({ t: { run } });
    const { client, results } = await agentWith(tools, [calling("t"), "Done"]);
    const { messages, text: reply } = await client.send("go");
    expect(reply).toBe("Done");
    return { model: results()[0], ui: messages.find(({ role }) => role === "tool")?.content };
  }

  test("marked isError are told to the model", async () => {
    const { model } = await shown(() => ({ ...text("No such file"), isError: true }));
    expect(model).toBe('{"error":"No such file"}');
  });

  test.each([-32602, -32000, -32001])(
    "that are the protocol error %i are told to the model",
    async (code) => {
      const { model } = await shown(() => Promise.reject(new McpError(code, "Not today")));
      expect(model).toContain("Not today");
    },
  );

  test("with structured content give it to the UI, and the text to the model", async () => {
    expect(await shown(() => ({ ...text("Warm"), structuredContent: { celsius: 21 } }))).toEqual({
      model: "Warm",
      ui: '{"celsius":21}',
    });
    expect((await shown(() => ({ content: [], structuredContent: { celsius: 21 } }))).model).toBe(
      '{"celsius":21}',
    );
  });

  test("with media keep every part, in order", async () => {
    const { model } = await shown(() => ({
      content: [
        { type: "text", text: "Here" },
        { type: "image", data: "aGk=", mimeType: "image/png" },
        { type: "audio", data: "aGk=", mimeType: "audio/wav" },
        { type: "resource", resource: { uri: "notes:a", blob: "aGk=", mimeType: "application/pdf" } },
        { type: "resource", resource: { uri: "notes:b", text: "Inside" } },
        { type: "resource_link", uri: "notes:c", name: "c" },
      ],
    }));
    const source = (mimeType: string) => ({ type: "data", value: "aGk=", mimeType });
    expect(model).toEqual([
      { type: "text", text: "Here" },
      { type: "image", source: source("image/png") },
      { type: "audio", source: source("audio/wav") },
      { type: "document", source: source("application/pdf") },
      { type: "text", text: "Inside" },
      { type: "text", text: '{"uri":"notes:c","name":"c"}' },
    ]);
  });
});

test("options that make no sense are refused", async () => {
  const { url } = await mcpServer({});
  await expect(mcp({} as McpOptions)).rejects.toThrow('either a "command" or a "url"');
  await expect(mcp({ url, maxConnections: 0 })).rejects.toThrow(
    '"maxConnections" of mcp() must be 1 or more',
  );
});
