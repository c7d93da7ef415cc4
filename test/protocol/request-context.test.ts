import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { agent, type RunInfo, task, tool, workflow } from "@waystate/core";
import { sqlite } from "@waystate/sqlite";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { setup } from "xstate";
import { drive } from "../support/drive.js";
import { serve } from "../support/serve.js";
import { tempDir } from "../support/temp-dir.js";
import { frontEnd } from "./front-end.js";
import { calling, placements } from "./placements.js";

function witness() {
  const seen: Partial<RunInfo>[] = [];
  const note = ({ identity, forwardedProps }: RunInfo) => {
    seen.push({ identity, forwardedProps });
    return "Noted";
  };
  return { seen, note };
}

describe.each(placements)("$where", ({ start }) => {
  test("context follows the instructions, for the request that brought it", async () => {
    const { ui, model } = await start(() => "OK", { agent: { instructions: "Be brief." } });
    await ui.send("Hi", { context: [{ description: "Page", value: "/cart" }] });
    await ui.send("Again");
    expect(model.requests.map(({ instructions }) => instructions)).toEqual([
      expect.stringMatching(/^Be brief\.\n\n.*\nPage: \/cart$/),
      "Be brief.",
    ]);
  });

  test("identity and forwardedProps reach instructions and tools, and no model", async () => {
    const { seen, note } = witness();
    const { ui, model } = await start([calling("look"), "Done"], {
      user: "reader",
      headers: { "x-tenant": "shop", "x-roles": "staff" },
      agent: { instructions: note, tools: { look: tool({ description: "Look", run: note }) } },
    });
    const forwardedProps = { token: "sesame", identity: { user: "admin" } };
    const run = await ui.send("Hi", { forwardedProps });
    const info = { identity: { user: "reader", tenant: "shop", roles: ["staff"] }, forwardedProps };
    expect(seen).toEqual([info, info, info]);
    expect(JSON.stringify([model.requests, run.events])).not.toContain("sesame");
  });

  test("a gated tool sees the forwardedProps of the request that approved it", async () => {
    const { seen, note } = witness();
    const { ui } = await start([calling("pay"), "Done"], {
      agent: { tools: { pay: tool({ description: "Pay", needsApproval: true, run: note }) } },
    });
    const { interrupts } = await ui.send("Pay", { forwardedProps: { token: "old" } });
    const resume = [
      { interruptId: interrupts[0]!.id, status: "resolved" as const, payload: { approved: true } },
    ];
    await ui.run({ resume, forwardedProps: { token: "new" } });
    expect(seen).toEqual([{ identity: { user: "customer" }, forwardedProps: { token: "new" } }]);
  });
});

test("a task sees them too, and after a timer only the identity", async () => {
  const { seen, note } = witness();
  const machine = setup({ actors: { look: task({ run: note }) } }).createMachine({
    initial: "now",
    states: {
      now: { invoke: { src: "look", onDone: "waiting" } },
      waiting: { after: { 60_000: "later" } },
      later: { invoke: { src: "look" } },
    },
  });
  const thread = await drive(machine);
  await thread.send("Go", { forwardedProps: { token: "sesame" } });
  await thread.advance(60_000);
  const identity = { user: "tester" };
  expect(seen).toEqual([{ identity, forwardedProps: { token: "sesame" } }, { identity }]);
});

test("forwardedProps, context and frontend tools are never written to disk", async () => {
  const dir = tempDir();
  const tools = { pay: tool({ description: "Pay", needsApproval: true, run: () => "Paid" }) };
  const chat = workflow(agent({ name: "chat", model: scriptedModel([calling("pay")]), tools }));
  const server = await serve(chat, { store: sqlite(join(dir, "threads.db")) });
  await frontEnd(server.url, { tools: ["sesame_tool"] }).send("A stored message", {
    forwardedProps: { token: "sesame" },
    context: [{ description: "Key", value: "sesame" }],
  });
  await server.close();
  const stored = readdirSync(dir)
    .map((file) => readFileSync(join(dir, file), "latin1"))
    .join();
  expect([stored.includes("A stored message"), stored.includes("sesame")]).toEqual([true, false]);
});
