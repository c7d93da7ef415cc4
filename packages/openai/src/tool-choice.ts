import type { ModelRequest } from "@waystate/core";
import { isObject } from "./json.js";
import type { ChatParams, ResponsesParams } from "./options.js";

type Choice = ChatParams["tool_choice"] | ResponsesParams["tool_choice"];

/** The `tool_choice` of one request, in either API's form. `given` is the one in the model's `params`. */
export function toolChoice<Given extends Choice>(
  request: ModelRequest,
  given: Given,
): Given | "required" | "auto" | undefined {
  if (request.toolChoice === "required") return "required";
  const relax = request.toolChoice === "auto";
  const choice: Choice = given;
  if (!choice || typeof choice === "string") return relax && choice === "required" ? "auto" : given;
  if (choice.type !== "allowed_tools") {
    if (!isOffered({ ...choice }, request)) return undefined;
    return relax ? "auto" : given;
  }

  const list = "allowed_tools" in choice ? choice.allowed_tools : choice;
  const tools = list.tools.filter((tool) => isOffered(tool, request));
  if (tools.length === 0) return undefined;
  const allowed = { tools, mode: relax ? "auto" : list.mode };
  return { ...choice, ...("allowed_tools" in choice ? { allowed_tools: allowed } : allowed) } as Given;
}

/** One model may serve agents with different tools. Its hosted tools are in every request. */
function isOffered(tool: Record<string, unknown>, request: ModelRequest): boolean {
  if (tool.type !== "function") return true;
  const { name } = isObject(tool.function) ? tool.function : tool;
  return request.tools.some((offered) => offered.name === name);
}
