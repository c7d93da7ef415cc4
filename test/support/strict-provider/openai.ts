import type { IncomingHttpHeaders } from "node:http";
import { z } from "zod";
import type { Failure } from "./exchange.js";
import { openaiStrict, subsetFaults } from "./schema-rules.js";
import type { Fault, HttpError, Words } from "./wire.js";

// What Chat Completions and the Responses API share, at OpenAI and at Azure.

export function openaiError(message: string, code: string | null = null, status = 400): HttpError {
  const type = status >= 500 ? "server_error" : status === 429 ? "tokens" : "invalid_request_error";
  return { status, body: { error: { message, type, param: null, code } } };
}

export const openaiKey = (headers: IncomingHttpHeaders) =>
  headers["api-key"] ?? headers.authorization?.replace(/^Bearer /, "");

export const OPENAI_NAME = /^[\w-]{1,64}$/;

const unreadable = () => openaiError("We could not parse the JSON body of your request.");
const badSchema = (name: string, problem: string) =>
  openaiError(`Invalid schema for function '${name}': ${problem}`, "invalid_function_parameters");
const badName = (where: string) =>
  openaiError(
    `Invalid '${where}': string does not match pattern. Expected a string that matches the pattern '^[a-zA-Z0-9_-]+$'.`,
    "invalid_value",
  );

export const openaiWords = {
  key: () => openaiError("Incorrect API key provided.", "invalid_api_key", 401),
  json: unreadable,
  surrogate: unreadable,
  shape: (problem) => openaiError(`Invalid value for ${problem}`, "invalid_value"),
  "tool-name": (_, at) => badName(`tools[${at}].name`),
  "call-name": (_, at) => badName(`messages[${at}].tool_calls[0].function.name`),
  "format-name": badName,
  "choice-without-tools": (name) =>
    openaiError(`Invalid value for '${name}': '${name}' is only allowed when 'tools' are specified.`),
  "schema-root": (name) =>
    badSchema(
      name,
      "schema must have type 'object' and not have 'oneOf'/'anyOf'/'allOf'/'enum'/'not' at the top level.",
    ),
  "array-items": (name) => badSchema(name, "array schema missing items."),
  "schema-subset": (problem) => openaiError(`Invalid schema for ${problem}`),
  "media-type": (type) =>
    openaiError(`Invalid file data: unsupported MIME type '${type}'.`, "invalid_image_format"),
  "media-bytes": (type) =>
    type.startsWith("image/")
      ? openaiError(
          "You uploaded an unsupported image. Please make sure your image is valid.",
          "image_parse_error",
        )
      : openaiError("The file you uploaded is badly formatted or corrupted.", "invalid_file"),
} satisfies Words;

export function openaiFailure(failure: Failure): HttpError {
  switch (failure.failure) {
    case "overloaded":
      return openaiError("The engine is currently overloaded, please try again later.", null, 503);
    case "rate-limit":
      return {
        ...openaiError("Rate limit reached on tokens per min (TPM).", "rate_limit_exceeded", 429),
        headers: { "retry-after": String(failure.retryAfterSeconds) },
      };
    case "wrong-key":
      return openaiWords.key();
    case "content-filter":
      return openaiError(
        "The response was filtered due to the prompt triggering Azure OpenAI's content management policy.",
        "content_filter",
      );
  }
}

export const Schema = z.record(z.string(), z.unknown());
export const Declared = z.object({
  name: z.string(),
  description: z.string().nullish(),
  parameters: Schema.nullish(),
  strict: z.boolean().nullish(),
});
export const Format = z.object({ name: z.string(), schema: Schema, strict: z.boolean().nullish() });

interface Settings {
  tools?: unknown[];
  tool_choice?: unknown;
  parallel_tool_calls?: unknown;
}

/** The tools and the response format of a request. */
export function readTools(
  settings: Settings,
  declared: z.infer<typeof Declared>[],
  format?: z.infer<typeof Format>,
) {
  const faults: Fault[] = [];
  if (settings.tools?.length === 0) faults.push({ rule: "empty-tools" });
  for (const subject of ["tool_choice", "parallel_tool_calls"] as const) {
    if (settings[subject] !== undefined && !settings.tools?.length)
      faults.push({ rule: "choice-without-tools", subject });
  }
  for (const { name, parameters, strict } of declared) {
    if (strict) faults.push(...subsetFaults(openaiStrict, parameters ?? {}, `function '${name}'`));
    if (parameters?.type === "object" && !parameters.properties)
      faults.push({
        rule: "schema-subset",
        subject: `function '${name}': object schema missing properties.`,
      });
  }
  if (format && !OPENAI_NAME.test(format.name))
    faults.push({ rule: "format-name", subject: "response_format.name" });
  if (format?.strict)
    faults.push(...subsetFaults(openaiStrict, format.schema, `response_format '${format.name}'`));

  const choice = settings.tool_choice;
  const request = {
    tools: declared.map(({ name, description, parameters }) => ({
      name,
      description: description ?? "",
      parameters: parameters ?? { type: "object", properties: {} },
    })),
    ...(choice === "auto" && { toolChoice: "auto" as const }),
    ...((choice === "required" || typeof choice === "object") && { toolChoice: "required" as const }),
    ...(format && { output: { name: format.name, schema: format.schema } }),
  };
  return { request, faults };
}
