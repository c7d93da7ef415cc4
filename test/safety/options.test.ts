import { agent, agentTool, approval, ask, task, tool } from "@waystate/core";
import { scriptedModel } from "@waystate/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";

const model = scriptedModel([]);
const run = () => {};
const clerk = agent({ name: "clerk", description: "Helps", model });
const policy = "idempotent readOnly timeoutMs retries backoffMs";
const approvers = (at: string) =>
  ["roles", "users", "count", "allowRequester"].map((name) => `${at}.${name}`).join(" ");
const confirmation = "confirmation.prompt confirmation.approved confirmation.declined";
const gate = `description needsApproval editable private ${approvers("approvers")} ${confirmation}`;

/** What takes options, how to give it some more, and the paths of those that it has. */
const takers: [name: string, give: (options: object) => unknown, paths: string][] = [
  ["task", (options) => task({ run, ...options }), `name key run ${policy}`],
  [
    "tool",
    (options) => agent({ name: "a", model, tools: { t: tool({ description: "", run, ...options }) } }),
    `${gate} ${policy}`,
  ],
  ["agentTool", (options) => agentTool(clerk, options), gate],
  ["approval", approval, `editable message expiresInMs ${approvers("approvers")} ${confirmation}`],
  ["ask", (options) => ask({ schema: z.string(), message: "?", ...options }), "message data"],
];

const at = (path: string, value: unknown) =>
  path.split(".").reduceRight((inner, name) => ({ [name]: inner }), value) as object;

describe.each(takers)("%s", (_, give, list) => {
  const paths = list.split(" ");
  const giving = (path: string, value: unknown) => async () => give(at(path, value));

  test("refuses a wrong value by its option's name", async () => {
    for (const path of paths)
      for (const value of [NaN, -1, 1n]) await expect(giving(path, value)).rejects.toThrow(`"${path}"`);
  });

  test("suggests the spelling of each option", async () => {
    for (const path of paths)
      await expect(giving(`${path}${path.at(-1)}`, 1)).rejects.toThrow(`Did you mean "${path}"?`);
  });
});
