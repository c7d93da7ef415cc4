import { agent, agentTool, tool, toolContent } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { only, types } from "../support/drive.js";
import { gate } from "../support/gate.js";
import { post } from "../support/serve.js";
import { Legacy, outline } from "./front-end.js";
import { calling, placements } from "./placements.js";

const image = { type: "image", source: { type: "data", value: "AAAA", mimeType: "image/png" } } as const;

describe.each(placements)("client 0.0.58 and $where", ({ start }) => {
  test("two subagents of one name at once have steps of their own, and no SUBAGENT events", async () => {
    const both = gate<string>();
    const inner = scriptedModel([both.pass, () => (both.open("First"), "Second")]);
    const scout = agentTool(agent({ name: "scout", description: "Finds", model: inner }));
    const toolCalls = ["a", "b"].map((request) => ({ name: "scout", args: { request } }));
    const { ui } = await start([{ toolCalls }, "Done"], { Agent: Legacy, agent: { tools: { scout } } });
    const run = await ui.send("Go");
    expect(types(run).filter((type) => type.startsWith("SUBAGENT"))).toEqual([]);
    expect(only(run, "STEP_STARTED").map(({ stepName }) => stepName)).toEqual(
      expect.arrayContaining(["scout/thinking", "scout#2/thinking"]),
    );
  });

  test("an approved tool's progress and parts arrive, the parts as text", async () => {
    const chart = tool({
      description: "Chart",
      needsApproval: true,
      run({ progress }) {
        progress({ drawn: false });
        progress({ drawn: true });
        return toolContent([{ type: "text", text: "Sales" }, image]);
      },
    });
    const { ui, model } = await start([calling("chart"), "Done"], {
      Agent: Legacy,
      agent: { tools: { chart } },
    });
    await ui.send("Go");
    await ui.approve();
    expect(outline(ui.agent.messages).slice(2)).toEqual([
      "tool: Sales\n[image]",
      'activity: {"drawn":true}',
      "assistant: Done",
    ]);
    expect(model.requests[1]!.messages[2]!.content).toContainEqual(image);
  });

  test("a cancelled run ends as success", async () => {
    const thinking = gate<string>();
    const { ui, server } = await start([thinking.pass], { Agent: Legacy });
    const sent = ui.send("Go", { runId: "run" });
    await thinking.reached;
    await post(`${server.url}/threads/thread/runs/run/cancel`, {});
    expect(only(await sent, "RUN_FINISHED")[0]!.outcome).toEqual({ type: "success" });
  });

  test("a file handle comes back as the binary part that it was", async () => {
    const { ui, open } = await start(["Read"], { Agent: Legacy });
    const content = [{ type: "binary", id: "file-1", mimeType: "application/pdf", filename: "a.pdf" }];
    await ui.send(content as never);
    expect((await open().run()).messages[0]!.content).toEqual(content);
  });
});
