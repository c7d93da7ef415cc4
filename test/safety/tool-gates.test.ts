import { agent, agentTool, capabilitiesOf, task, type Tool, tool, workflow } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { drive } from "../support/drive.js";

const input = z.object({ to: z.string(), amount: z.number() });
const args = { to: "shop", amount: 100 };
const approvers = { roles: ["finance"] };

describe.each(["tool", "agentTool"])("%s()", (kind) => {
  function bank(options: Partial<Record<keyof Tool, unknown>>) {
    const paid: unknown[] = [];
    const run = (call: { input: unknown }) => paid.push(call.input);
    const all = { description: "Wire", input, ...(options as object) };
    const wire = kind === "tool" ? tool({ ...all, run }) : agentTool(task({ input, run }), all);
    const model = scriptedModel([{ toolCalls: [{ name: "wire", args }] }, "Done"]);
    return { paid, flow: workflow(agent({ name: "bank", model, tools: { wire } })) };
  }

  async function afterCall(options: Parameters<typeof bank>[0]) {
    const { paid, flow } = bank(options);
    const thread = await drive(flow);
    await thread.send("Pay");
    const { status } = await thread.engine.threads.get({
      workflow: flow,
      threadId: "thread",
      identity: { user: "tester" },
    });
    return { paid, thread, status };
  }

  test.each([undefined, null])("with approvers waits when needsApproval is %s", async (needsApproval) => {
    expect(await afterCall({ approvers, needsApproval })).toMatchObject({ paid: [], status: "waiting" });
  });

  test("with approvers that would never be asked is refused", () => {
    expect(() => bank({ approvers, needsApproval: false })).toThrow(/"wire" of "bank" would never be asked/);
  });

  test.each([undefined, null, 0, "", NaN, "false"])("waits when needsApproval returns %o", async (result) => {
    for (const needsApproval of [() => result, async () => result])
      expect(await afterCall({ needsApproval })).toMatchObject({ paid: [], status: "waiting" });
  });

  test("runs unasked when nothing gates it, or the function returns false", async () => {
    for (const options of [{}, { needsApproval: null }, { approvers, needsApproval: async () => false }])
      expect((await afterCall(options)).paid).toEqual([args]);
  });

  test.each([
    [undefined, { amount: 9000 }, false],
    [["amount"], { to: "me" }, false],
    [["amount"], { amount: 20 }, true],
    [true, { to: "me" }, true],
  ])("with editable %j, the edit %j is taken: %s", async (editable, change, taken) => {
    const { paid, thread } = await afterCall({ needsApproval: true, editable });
    const editedArgs = { ...args, ...change };
    const { interrupts } = await thread.approve({ editedArgs });
    expect([paid, interrupts.length]).toEqual(taken ? [[editedArgs], 0] : [[], 1]);
  });

  test("offers no edit by default, and takes a yes that repeats the arguments", async () => {
    const { flow } = bank({ needsApproval: true });
    expect(capabilitiesOf(flow).humanInTheLoop?.approveWithEdits).toBe(false);
    const { paid, thread } = await afterCall({ needsApproval: true });
    await thread.approve({ editedArgs: args });
    expect(paid).toEqual([args]);
  });
});
