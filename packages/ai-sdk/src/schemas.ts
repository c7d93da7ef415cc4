import type { LanguageModelV3CallOptions, LanguageModelV3FunctionTool } from "@ai-sdk/provider";
import type { ModelRequest, ModelTool } from "@waystate/core";
import { PlainSchema } from "./plain-schema.js";
import type { AiSdkModel } from "./specification.js";

/** With more, Anthropic's package forces a call in place of the format, which it cannot do to a model that thinks. */
const CLAUDE_OPTIONAL_PROPERTIES = 24;

/** Gateways and clouds name the maker in the model's id, and not in the provider's. */
const isClaude = ({ provider, modelId }: AiSdkModel): boolean =>
  /anthropic|claude/.test(`${provider} ${modelId}`);
const isGemini = (model: AiSdkModel): boolean =>
  !isClaude(model) && /google|gemini/.test(`${model.provider} ${model.modelId}`);

/** How to ask for a request's output. A schema that a package would refuse or distort goes in the instructions. */
export function outputSettings(
  { instructions, output }: ModelRequest,
  model: AiSdkModel,
): { instructions: string; responseFormat?: LanguageModelV3CallOptions["responseFormat"] } {
  if (!output) return { instructions };
  const { exact, optionalProperties } = new PlainSchema(output.schema);
  if (exact && !(isClaude(model) && optionalProperties > CLAUDE_OPTIONAL_PROPERTIES))
    return { instructions, responseFormat: { type: "json", ...output } };
  return {
    instructions: withSchema(instructions, "Reply with nothing but JSON that fits", output.schema),
    // Claude has no JSON mode without a schema.
    ...(!isClaude(model) && { responseFormat: { type: "json" } }),
  };
}

/** Google's package translates a tool's schema, so Gemini reads what would be lost in the tool's description. */
export function functionTool(
  { name, description, parameters }: ModelTool,
  model: AiSdkModel,
): LanguageModelV3FunctionTool {
  const tool = { type: "function" as const, name, description, inputSchema: parameters };
  if (!isGemini(model) || takesNothing(parameters)) return tool;
  const { exact, schema } = new PlainSchema(parameters);
  if (exact) return tool;
  return {
    ...tool,
    description: withSchema(description, "The arguments must fit", parameters),
    inputSchema: schema,
  };
}

function takesNothing({
  properties,
  required,
  additionalProperties,
  patternProperties,
}: ModelTool["parameters"]): boolean {
  const named = [properties, required].some((names) => Object.keys(names ?? {}).length > 0);
  return !named && !additionalProperties && !patternProperties;
}

function withSchema(text: string, demand: string, schema: object): string {
  return `${text}\n\n${demand} this JSON Schema:\n${JSON.stringify(schema)}`.trimStart();
}
