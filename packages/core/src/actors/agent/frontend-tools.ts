import type { Tool } from "@ag-ui/core";
import { isRecord } from "../../base/index.js";
import { legalSchema, type ModelTool } from "../../contracts/index.js";
import { TOOL_NAME, type Toolbox } from "./toolbox.js";

/** The client's tools that an agent is offered, and why any other is not. */
export function frontendOffers(
  tools: readonly Tool[],
  allowed: boolean | string[],
  toolbox: Toolbox,
): { offers: ModelTool[]; skipped: string[] } {
  const offers = new Map<string, ModelTool>();
  const skipped: string[] = [];
  for (const { name, description, parameters } of tools) {
    if (allowed !== true && !(allowed && allowed.includes(name))) continue;
    const schema = isRecord(parameters) ? parameters : {};
    const skip = (reason: string): void =>
      void skipped.push(`The frontend tool ${JSON.stringify(name)} was not offered: ${reason}.`);
    if (toolbox.has(name)) {
      if (!toolbox.isPrivate(name)) skip("the agent has a tool of that name");
    } else if (!TOOL_NAME.test(name)) skip('a name is 1 to 64 letters, digits, "_" and "-"');
    else if (!legalSchema(schema)) skip("its parameters do not describe an object");
    else offers.set(name, { name, description, parameters: schema });
  }
  return { offers: [...offers.values()], skipped };
}
