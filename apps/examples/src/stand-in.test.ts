import { agent, tool, workflow } from "@waystate/core";
import { harness } from "@waystate/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { call, standIn } from "./stand-in.js";

test("a rule that would repeat its call for ever makes it once for each message", async () => {
  const run = vi.fn<() => string>(() => "Nothing");
  const tools = { look: tool({ description: "Look", readOnly: true, run }) };
  const thread = await harness(workflow(agent({ name: "stuck", model: standIn(() => call("look")), tools })));
  onTestFinished(() => thread.close());
  expect((await thread.send("Look")).text).toMatch(/^I cannot take this any further/);
  await thread.send("Look again");
  expect(run).toHaveBeenCalledTimes(2);
});
