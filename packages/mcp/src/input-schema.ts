import { type JsonSchema, type Schema } from "@waystate/core";
import { Ajv, type ErrorObject, type Options, type ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import { isObject } from "./loose-json.js";
import type { McpToolInfo } from "./options.js";

export type Arguments = Record<string, unknown>;
export type InputSchema = Schema<unknown, Arguments>;

// Servers use keywords and formats of their own. Those describe, and do not constrain.
const LENIENT: Options = {
  strict: false,
  validateSchema: false,
  validateFormats: false,
  allErrors: true,
  logger: false,
};

/** The tool's own JSON Schema, as the Standard Schema that an agent takes, or why it cannot be one. */
export function inputSchema(tool: McpToolInfo): InputSchema | { problem: string } {
  const declared: unknown = tool.inputSchema;
  if (!isObject(declared) || ![declared.type].flat().includes("object"))
    return { problem: "Its input schema does not describe an object." };
  const validate = compile(declared);
  if ("problem" in validate) return validate;
  // MCP lets a tool with no arguments leave `properties` out, which some providers refuse.
  const json = (): JsonSchema => ({ properties: {}, ...structuredClone(declared), type: "object" });
  return {
    "~standard": {
      version: 1,
      vendor: "waystate",
      jsonSchema: { input: json, output: json },
      validate: (value) => (validate(value) ? { value } : { issues: (validate.errors ?? []).map(issue) }),
    },
  };
}

function compile(declared: JsonSchema): ValidateFunction<Arguments> | { problem: string } {
  // Ajv would answer with a promise for a schema that says `$async`, and a promise reads as valid.
  const schema: JsonSchema = { ...declared, $async: false };
  // MCP's default dialect is 2020-12, but older servers write draft 7 without saying so.
  const dialects = /draft-0\d/.test(String(declared.$schema)) ? [Ajv] : [Ajv2020, Ajv];
  let cause: unknown;
  for (const Dialect of dialects) {
    // Patterns written for other languages have escapes that JavaScript's Unicode mode refuses.
    for (const unicodeRegExp of [true, false]) {
      try {
        const validate = new Dialect({ ...LENIENT, unicodeRegExp }).compile<Arguments>(schema);
        // A schema that refers to itself without end compiles, and then overflows the stack.
        validate({});
        return validate;
      } catch (error) {
        cause ??= error;
      }
    }
  }
  return { problem: `Its input schema cannot be compiled (${String(cause)}).` };
}

function issue({ instancePath, message = "is not valid", params }: ErrorObject): {
  path: string[];
  message: string;
} {
  const path = instancePath.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  const detail: unknown = params.allowedValues ?? params.additionalProperty;
  return { path: path.slice(1), message: detail ? `${message} (${JSON.stringify(detail)})` : message };
}
