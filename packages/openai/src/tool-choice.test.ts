import { describe, expect, it } from "vitest";
import type { OpenAIOptions } from "./index.js";
import { exchange, findTool } from "./provider.fixture.js";

describe.each([
  {
    api: "chat",
    named: (name: string) => ({ type: "function", function: { name } }),
    allowed: (mode: string, tools: object[]) => ({ type: "allowed_tools", allowed_tools: { mode, tools } }),
  },
  {
    api: "responses",
    named: (name: string) => ({ type: "function", name }),
    allowed: (mode: string, tools: object[]) => ({ type: "allowed_tools", mode, tools }),
  },
])("tool_choice over $api", ({ api, named, allowed }) => {
  const [find, other] = [named("find"), named("other")];

  it.each([
    ["required", undefined, "required"],
    ["required", "auto", "auto"],
    ["none", "auto", "none"],
    [undefined, "auto", undefined],
    ["auto", "required", "required"],
    [find, undefined, find],
    [find, "auto", "auto"],
    [other, undefined, undefined],
    [allowed("required", [find, other]), undefined, allowed("required", [find])],
    [allowed("required", [find]), "auto", allowed("auto", [find])],
    [allowed("required", [other]), undefined, undefined],
  ] as const)("%j in params, and %s in the request", async (tool_choice, toolChoice, sent) => {
    const options = { api, params: { tool_choice } } as OpenAIOptions;
    const { body } = await exchange([], { tools: [findTool], toolChoice }, options);
    expect(body).toHaveProperty("tools");
    expect(body?.tool_choice).toEqual(sent);
  });
});
