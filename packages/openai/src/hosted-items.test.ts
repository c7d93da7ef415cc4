import { describe, expect, it } from "vitest";
import { added, args, call, completed, done, event, exchange, text } from "./provider.fixture.js";

async function read(...events: unknown[]) {
  return (await exchange(events, {}, { api: "responses" })).result;
}

const ran = (name: string) => ({ ...call(0, name), hosted: "run" });
const result = (content: unknown, failed?: true) => ({ type: "tool-result", call: 0, content, failed });
const mcp = { type: "mcp_call", id: "m1", server_label: "shop", name: "orders.find", arguments: '{"id":7}' };
const source = { type: "url", url: "https://a.example" };

describe("a hosted call", () => {
  it("streams its arguments, then its result, once each", async () => {
    const whole = { ...mcp, status: "completed", output: "Shipped" };
    expect(
      await read(
        added(0, { ...mcp, status: "in_progress", arguments: "" }),
        event("mcp_call_arguments.delta", 0, { item_id: "m1", delta: '{"id"' }),
        done(0, whole),
        completed({ output: [whole] }),
      ),
    ).toEqual({ chunks: [ran("orders_find"), args(0, '{"id"'), args(0, ":7}"), result("Shipped")] });
  });

  // prettier-ignore
  it.each([
    [{ ...mcp, error: "No such order" }, "orders_find", '{"id":7}', result("No such order", true)],
    [{ ...mcp, error: { code: 500 } }, "orders_find", '{"id":7}', result('{"code":500}', true)],
    [{ ...mcp, status: "incomplete" }, "orders_find", '{"id":7}', result(expect.stringContaining("may have run"), true)],
    [{ ...mcp, arguments: "", output: "" }, "orders_find", "{}", result("")],
    [{ type: "web_search_call", status: "searching", action: { query: "q", sources: [source] } }, "web_search", '{"query":"q"}', result(JSON.stringify([source]))],
    [{ type: "web_search_call", arguments: '{"query":"q"}', status: "failed" }, "web_search", '{"query":"q"}', result("The call failed.", true)],
    [{ type: "file_search_call", queries: ["q"], results: null }, "file_search", '{"queries":["q"]}', result(expect.stringContaining("does not show"))],
  ])("is read from %j", async (item, name, input, outcome) => {
    expect(await read(completed({ output: [item] }))).toEqual({ chunks: [ran(name), args(0, input), outcome] });
  });

  it("gives the code interpreter's logs as its result, and its images as files", async () => {
    const logs = { type: "logs", logs: "2" };
    const item = {
      type: "code_interpreter_call",
      code: "1+1",
      outputs: [logs, { type: "image", url: "data:image/png;base64,QUJD" }],
    };
    expect(
      await read(added(0, { ...item, code: "", outputs: [] }), done(0, item), completed({ output: [item] })),
    ).toEqual({
      chunks: [
        ran("code_interpreter"),
        args(0, '{"code":"1+1"}'),
        result(JSON.stringify([logs])),
        { type: "file", mimeType: "image/png", data: "QUJD" },
      ],
    });
  });

  it("does not fail prose that hit the token limit after it", async () => {
    const output = [
      { ...mcp, output: "Shipped" },
      { type: "message", content: [{ text: "It has" }] },
    ];
    const { chunks, error } = await read({
      type: "response.incomplete",
      response: { output, incomplete_details: { reason: "max_output_tokens" } },
    });
    expect([error, ...chunks.slice(-2)]).toMatchObject([
      undefined,
      text("It has"),
      { code: "REPLY_TRUNCATED" },
    ]);
  });

  it("waits for a yes, with the provider's own name in its signature", async () => {
    const item = { ...mcp, type: "mcp_approval_request" };
    expect(await read(added(0, item), done(0, item), completed({ output: [item] }))).toEqual({
      chunks: [
        { ...call(0, "orders_find"), hosted: "needs-approval" },
        args(0, '{"id":7}'),
        {
          type: "tool-signature",
          call: 0,
          encryptedValue: '{"id":"m1","name":"orders.find","server_label":"shop"}',
        },
      ],
    });
  });
});
