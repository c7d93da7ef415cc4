import { MCPAppsMiddleware } from "@ag-ui/mcp-apps-middleware";
import { tool } from "@waystate/core";
import type { ScriptStep } from "@waystate/testing";
import { expect, test } from "vitest";
import { connect } from "../support/client.js";
import { mcpServer, text } from "./http-server.js";
import { agentWith, calling } from "./use-tools.js";

async function behindMiddleware(script: ScriptStep[]) {
  const apps = await mcpServer({
    show_chart: { _meta: { ui: { resourceUri: "ui://charts/bar" } }, run: () => text("Chart shown") },
    list_series: { run: () => text("sales") },
  });
  const served = await agentWith({ today: tool({ description: "", run: () => "Monday" }) }, script);
  served.client.agent.use(new MCPAppsMiddleware({ mcpServers: [{ type: "http", url: apps.url }] }));
  const activities = () => served.client.agent.messages.filter(({ role }) => role === "activity");
  return { ...served, apps, activities };
}

test("the middleware's tools are offered and run, and the agent continues with their results", async () => {
  const { client, model, results, apps, activities } = await behindMiddleware([
    calling("list_series"),
    { toolCalls: [{ name: "today" }, { name: "show_chart", args: { series: "sales" } }] },
    "There it is",
  ]);
  const run = await client.send("chart it");
  expect([run.error, run.text]).toEqual([undefined, "There it is"]);
  expect(model.requests[0]!.tools.map(({ name }) => name)).toEqual(["today", "show_chart", "list_series"]);
  expect(results()).toEqual(["sales", "Monday", "Chart shown"]);
  expect(apps.calls.map(({ name }) => name)).toEqual(["list_series", "show_chart"]);
  expect(activities()).toMatchObject([
    { activityType: "mcp-apps", content: { resourceUri: "ui://charts/bar", toolInput: { series: "sales" } } },
  ]);
});

test("a later run keeps the activity, repeats no call, and stores each message once", async () => {
  const { client, server, apps, activities } = await behindMiddleware([
    calling("show_chart"),
    "There",
    "Bye",
  ]);
  await client.send("chart it");
  const before = activities();
  expect((await client.send("thanks")).text).toBe("Bye");
  expect([before.length, activities(), apps.calls.length]).toEqual([1, before, 1]);
  const stored = (await connect(server.url).run()).messages;
  expect(stored.map(({ role }) => role).join(" ")).toBe("user assistant tool assistant user assistant");
  expect(client.agent.messages.filter(({ role }) => role !== "activity")).toEqual(stored);
});
