import { type JsonSchema, type Schema, WaystateError } from "@waystate/core";
import { Ajv, type ErrorObject, type Options, type ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import type { McpToolInfo } from "./options.js";

export type Arguments = Record<string, unknown>;

// Servers use keywords and formats of their own. Those describe, and do not constrain.
const LENIENT: Options = {
  strict: false,
  validateSchema: false,
  validateFormats: false,
  allErrors: true,
  logger: false,
};

/** The tool's own JSON Schema, as the Standard Schema that an agent takes. */
export function inputSchema(tool: McpToolInfo): Schema<unknown, Arguments> {
  const validate = compile(tool);
  // MCP lets a tool with no arguments leave `properties` out, which some providers refuse.
  const json = (): JsonSchema => ({ properties: {}, ...structuredClone(tool.inputSchema) });
  return {
    "~standard": {
      version: 1,
      vendor: "waystate",
      jsonSchema: { input: json, output: json },
      validate: (value) => (validate(value) ? { value } : { issues: (validate.errors ?? []).map(issue) }),
    },
  };
}

function compile({ name, inputSchema: declared }: McpToolInfo): ValidateFunction<Arguments> {
  // Ajv would answer with a promise for a schema that says `$async`, and a promise reads as valid.
  const schema: JsonSchema = { ...declared, $async: false };
  // MCP's default dialect is 2020-12, but older servers write draft 7 without saying so.
  const dialects = /draft-0\d/.test(String(declared.$schema)) ? [Ajv] : [Ajv2020, Ajv];
  let cause: unknown;
  for (const Dialect of dialects) {
    // Patterns written for other languages have escapes that JavaScript's Unicode mode refuses.
    for (const unicodeRegExp of [true, false]) {
      try {
        return new Dialect({ ...LENIENT, unicodeRegExp }).compile<Arguments>(schema);
      } catch (error) {
        cause ??= error;
      }
    }
  }
  throw new WaystateError(
    "INVALID_WORKFLOW",
    `The input schema of the MCP tool "${name}" cannot be used. Leave the tool out with "include".`,
    { cause },
  );
}

function issue({ instancePath, message = "is not valid", params }: ErrorObject): {
  path: string[];
  message: string;
} {
  const path = instancePath.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  const detail: unknown = params.allowedValues ?? params.additionalProperty;
  return { path: path.slice(1), message: detail ? `${message} (${JSON.stringify(detail)})` : message };
}
