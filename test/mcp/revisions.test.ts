import { once } from "node:events";
import { join } from "node:path";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer, type McpServerFactory } from "@modelcontextprotocol/server";
import { describe, expect, onTestFinished, test } from "vitest";
import { patiently } from "../support/waiting.js";
import { modernServer } from "./modern-server.mjs";
import { listen, rawServer, rpc, type Script } from "./raw-server.js";
import { agentWith, calling, open } from "./use-tools.js";

async function overHttp(factory: McpServerFactory, legacy?: "reject") {
  const handle = toNodeHandler(createMcpHandler(factory, { legacy }));
  return { url: await listen((request, response) => void handle(request, response)) };
}

const overStdio = (...args: string[]) => ({
  command: process.execPath,
  args: [join(import.meta.dirname, "modern-server.mjs"), ...args],
});

test.each([
  ["HTTP, beside older ones", () => overHttp(modernServer)],
  ["HTTP, alone", () => overHttp(modernServer, "reject")],
  ["stdio, beside older ones", () => overStdio()],
  ["stdio, alone", () => overStdio("reject")],
])("an SDK server that offers 2026-07-28 over %s is spoken to in it", async (_, start) => {
  // A process that needs over 3 s to start is taken for an older one.
  const { tools } = await patiently(async () => open(await start()));
  const script = [calling("era"), calling("list"), calling("where", { region: "Zürich" }), calling("staged")];
  const { client, results } = await agentWith(tools, [...script, "Done"]);
  await client.send("go");
  expect(results()).toEqual(["modern", "[1,2]", "Zürich", "half"]);
});

describe("a call is answered by", () => {
  const input = { reply: rpc({ result: "ok" }) };

  test.each<[string, Script, starts: number]>([
    ["an older process that refuses the question of its revision", { via: "stdio" }, 1],
    ["an older process that ignores it", { via: "stdio", probe: "ignore" }, 1],
    ["an older process that exits at it", { via: "stdio", probe: "fail" }, 2],
    ["an older HTTP server that answers it with 500", { via: "json", probe: "fail" }, 0],
    ["a modern process that starts too slowly for it", { via: "stdio", modern: true, probe: "late" }, 2],
  ])("%s", async (_, script, starts) => {
    const server = await rawServer(script);
    const isSilent = script.probe === "ignore" || script.probe === "late";
    const { call } = await (isSilent ? open(server.options) : patiently(() => open(server.options)));
    expect([await call("t", { input }), server.count("start")]).toEqual(["ok", starts]);
  });

  test.each([false, true])("a server that has changed its revision (modern at first: %s)", async (modern) => {
    const server = await rawServer({ via: "json", modern });
    const { call } = await open(server.options);
    server.script.modern = !modern;
    expect([await call("t", { input }), server.count("tools/call")]).toEqual(["ok", 1]);
  });

  test("an older server that is asked for its revision only once", async () => {
    const server = await rawServer({ via: "json" });
    const { call } = await open(server.options);
    for (const user of ["ann", "bob"]) expect(await call("t", { input, identity: { user } })).toBe("ok");
    expect([server.count("server/discover"), server.count("initialize")]).toEqual([1, 3]);
  });
});

test("progress without end runs into the total timeout, which cancels the call", async () => {
  const stopped: Promise<unknown>[] = [];
  const options = await overHttp(() => {
    const server = new McpServer({ name: "test", version: "2" });
    server.registerTool("slow", {}, async ({ mcpReq }) => {
      const params = { progressToken: mcpReq._meta!.progressToken!, progress: 0 };
      const report = () => void mcpReq.notify({ method: "notifications/progress", params }).catch(() => {});
      const timer = setInterval(report, 20);
      onTestFinished(() => clearInterval(timer));
      stopped.push(once(mcpReq.signal, "abort"));
      await stopped[0];
      return { content: [] };
    });
    return server;
  });
  const { call } = await open({ ...options, timeoutMs: 5000, totalTimeoutMs: 6000 });
  await expect(call("slow")).rejects.toMatchObject({
    code: "OUTCOME_UNKNOWN",
    cause: { message: expect.stringContaining("totalTimeoutMs") },
  });
  expect(await Promise.all(stopped)).toHaveLength(1);
});
