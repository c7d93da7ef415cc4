import { expect, test } from "vitest";
import { diagnose } from "./diagnose.js";
import { failureOf, modelFailure } from "./failure.js";

const refused = (part?: string) => ({ kind: "refused-input", ...(part && { part }) });
const [passing, lasting, tooLong] = [{ kind: "passing" }, { kind: "lasting" }, { kind: "too-long" }];

test.each([
  [
    400,
    "This model's maximum context length is 8192 tokens. However, your messages resulted in 9001 tokens.",
    { ...tooLong, limit: 8192, used: 9001 },
  ],
  [400, "prompt is too long: 210000 tokens > 200000 maximum", { ...tooLong, limit: 200_000, used: 210_000 }],
  [
    400,
    "The input token count (1200000) exceeds the maximum number of tokens allowed (1048576).",
    { ...tooLong, limit: 1_048_576, used: 1_200_000 },
  ],
  [400, "input length and `max_tokens` exceed context limit", tooLong],
  [400, "Input is too long for requested model.", tooLong],
  [413, "<html>nginx</html>", { ...tooLong, part: "attachment" }],
  [400, "At most 2 image(s) may be provided in one request.", { ...tooLong, part: "attachment" }],
  [400, "max_tokens must be at least 1, got -186.", tooLong],
  [400, "Input tokens exceed the configured limit", tooLong],
  [404, "No endpoints found that support image input", refused("attachment")],
  [403, "You do not have permission to access the File abc", refused("attachment")],
  [undefined, "rate_limit_exceeded: Too many tokens, please wait", passing],
  [undefined, "too_many_requests", passing],
  [429, "Rate limit exceeded for api_key: abc", passing],
  [400, "tool_use_failed: Failed to call a function.", passing],
  [400, "Invalid 'tools': array too long.", lasting],
  [
    429,
    "Request too large for m on tokens per min: Limit 30000, Requested 41000.",
    { ...tooLong, limit: 30_000, used: 41_000 },
  ],
  [500, "the request exceeds the available context size", tooLong],
  [undefined, "context_length_exceeded", tooLong],
  [400, "invalid_image_format", refused("attachment")],
  [400, "messages.0.content.1.image.source.base64: invalid base64 data", refused("attachment")],
  [400, "Timeout while downloading https://example.test/a.png", refused("attachment")],
  [400, "unknown variant `image_url`, expected `text`", refused("attachment")],
  [500, "image input is not supported", refused("attachment")],
  [400, "messages.1.content.0: Invalid `signature` in `thinking` block", refused("signature")],
  [400, "Function call is missing a thought_signature", refused("signature")],
  [400, "content_filter: the prompt triggered the content management policy", refused("text")],
  [400, "Conversation roles must alternate user/assistant/user", refused("order")],
  [422, "Something that nobody has listed", refused()],
  [400, "Unsupported value: 'temperature' does not support 0 with this model.", lasting],
  [400, "Invalid schema for function 'find'", lasting],
  [400, "Function calling with a response mime type: application/json is unsupported", lasting],
  [400, "tools: Tool names must be unique.", lasting],
  [400, "API key not valid.", lasting],
  [400, "Your credit balance is too low", lasting],
  [401, "No image of yours is the cause", lasting],
  [429, "insufficient_quota", lasting],
  [429, "Too many tokens, please wait before trying again.", passing],
  [500, "Oops", passing],
  [424, "Error retrieving tool list from MCP server", lasting],
  [498, "capacity_exceeded", passing],
  [529, "Overloaded", passing],
  [undefined, "overloaded_error", passing],
  [undefined, "Something that nobody has listed", lasting],
])("%s %s", (status, text, failure) => {
  expect(diagnose({ status, text })).toEqual(failure);
});

test.each([
  [{ "retry-after": "86400" }, "", 86_400_000],
  [{ "Retry-After": "0" }, "", 0],
  [{ "retry-after-ms": "250", "retry-after": "1" }, "", 250],
  [{ "retry-after": "Wed, 21 Oct 2015 07:28:00 GMT" }, "", 0],
  [{}, '{"retryDelay": "1.5s"}', 1500],
  [{ "retry-after": "soon" }, "", undefined],
])("the wait in %j %s", (headers, text, retryAfterMs) => {
  expect(diagnose({ status: 429, text, headers })).toEqual({ kind: "passing", retryAfterMs });
});

test("a mark leaves the error as it was, and anything without one is lasting", () => {
  const error = new RangeError("Busy");
  expect(modelFailure(error, { kind: "passing" })).toBe(error);
  expect(Object.keys(error)).toEqual([]);
  expect([error, new Error(), "text", undefined].map(failureOf)).toEqual([
    passing,
    lasting,
    lasting,
    lasting,
  ]);
});
