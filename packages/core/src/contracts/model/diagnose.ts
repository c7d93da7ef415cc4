import type { ModelFailure } from "./failure.js";

/** An error as a provider sent it. */
export interface ProviderError {
  /** The HTTP status. An error inside a stream has none. */
  status?: number;
  /** The error's body, or its code, type and message together. */
  text: string;
  headers?: Headers | Record<string, string>;
}

// Providers share statuses but not codes, so the kind is read from their words.

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join("|"), "i");

const TOO_LONG = anyOf(
  "context[ _-]?(length|window|size|limit)",
  "(prompt|input|request|messages?|conversation|string|array|text|content) (is |was |are )?too (long|large|big)",
  "(input tokens|prompt) exceeds?",
  // What vLLM has left for the reply, when the prompt is over its window.
  "max_tokens must be at least 1, got -",
  "too many (input )?tokens",
  "too large for model",
  "maximum (number of tokens|prompt length|model length)",
  "(model|input) token limit",
  "reduce the length",
  "above_max_length",
  "tokens? must be (<=|less)",
  "range of input length",
);
const TOO_HEAVY = anyOf(
  "(request|payload|entity)[ _]too[ _]large",
  "payload size exceeds",
  "(at most \\d+|too many|too much|maximum of \\d+) (images?|media|files|documents|pdf pages)",
);
const BUSY = anyOf(
  "rate[ _-]?limit",
  "throttl",
  "too[ _]many[ _]requests",
  "please wait",
  // The model wrote a call that the server could not parse, which the next sample may not.
  "tool_use_failed",
  "failed_generation",
);
const NO_ATTACHMENTS = /support (image|audio|file|video) input|permission to access the file/i;
const ACCOUNT = anyOf(
  "insufficient[ _](quota|balance|credits|funds)",
  "credit balance",
  "billing[ _](hard|not|error)",
);
/** The fault is in the model's settings or tools, which every request has. */
const SETTINGS = anyOf(
  "(unsupported|unknown|unrecognized)[ _](parameter|request argument)",
  "api[ _]key",
  "model[ _]not[ _]found",
  "(invalid|unknown) model",
  "invalid[ _](schema|json_schema|function_parameters)",
  "response[ _]?(mime|schema)",
  "output_(config|format)",
  "function_?declaration",
  "duplicate function",
  "tool names must be unique",
  "does not support (tools|thinking)",
  "\\b(temperature|top_p|max_(completion_|output_)?tokens|tool_choice|response_format|stream_options)\\b",
  "\\btools[.[]\\d",
);
const PASSING = anyOf(
  "overloaded",
  "(server|api|internal)[ _]error",
  "unavailable",
  "resource[ _]exhausted",
  "time[d ]*out",
  "try again",
);
const FILTER = anyOf(
  "content[ _](filter|policy|management|exists risk)",
  "usage polic",
  "invalid_prompt",
  "prohibited",
  "moderation",
  "inappropriate",
  "safety",
);
const SIGNATURE = anyOf("signature", "encrypted", "thinking.{1,3}block", "expected .?thinking", "reasoning");
const ATTACHMENT = anyOf(
  "(?<![a-z])(images?|audio|video|pdf|files?|documents?|media|mime|vision|multi-?modal)(?![a-z])",
  "base64",
  "download",
  "inline_?data",
);
const ORDER = /must alternate/i;

/** Where the limit and the use stand in the providers' sentences. */
const LIMIT =
  /(?:maximum (?:context|prompt|model) length (?:is|of)|tokens allowed \(|tokens >|context size \(|limit:?) ?(\d{3,})/i;
const USED = /(?:resulted in|you requested|request has|too long:|token count \(|requested:?) ?(\d{3,})/i;

/** A body may quote the whole request after its own words. */
const READ_LENGTH = 2000;

/** Tells the kind of failure from an error of OpenAI, Anthropic, Google or a server that is like one of them. */
export function diagnose({ status, text: whole, headers }: ProviderError): ModelFailure {
  const text = whole.slice(0, READ_LENGTH);
  const passing = (): ModelFailure => ({ kind: "passing", ...waitOf(new Headers(headers), text) });
  if (NO_ATTACHMENTS.test(text)) return refused("attachment");
  if (status !== undefined && [401, 402, 404, 405, 424].includes(status)) return { kind: "lasting" };
  if (status === 403) return /moderation/i.test(text) ? refused("text") : { kind: "lasting" };
  if (ACCOUNT.test(text) || /'tools'/.test(text)) return { kind: "lasting" };
  if (/request too large.*tokens/is.test(text)) return tooLong(text);
  if (status === 429 || BUSY.test(text)) return passing();
  if (TOO_HEAVY.test(text)) return { kind: "too-long", part: "attachment" };
  if (TOO_LONG.test(text)) return tooLong(text);
  if (status === 413) return { kind: "too-long", part: "attachment" };
  if ([408, 409, 498].includes(status ?? 0) || (status ?? 0) > 500) return passing();
  if (ORDER.test(text)) return refused("order");
  // Local servers answer a picture that they cannot read with a 500.
  if (status === 500) return /\b(image|audio)\b/i.test(text) ? refused("attachment") : passing();
  if (SETTINGS.test(text)) return { kind: "lasting" };
  if (FILTER.test(text)) return refused(/\bimage\b/i.test(text) ? "attachment" : "text");
  if (ATTACHMENT.test(text)) return refused("attachment");
  if (SIGNATURE.test(text)) return refused("signature");
  if (status !== undefined) return { kind: "refused-input" };
  return PASSING.test(text) ? passing() : { kind: "lasting" };
}

function refused(part: Extract<ModelFailure, { kind: "refused-input" }>["part"]): ModelFailure {
  return { kind: "refused-input", part };
}

function tooLong(text: string): ModelFailure {
  const [limit, used] = [LIMIT, USED].map((pattern) => Number(pattern.exec(text)?.[1]));
  return { kind: "too-long", ...(limit && { limit }), ...(used && { used }) };
}

function waitOf(headers: Headers, text: string): { retryAfterMs?: number } {
  const after = headers.get("retry-after") ?? "";
  const wait = [
    Number.parseFloat(headers.get("retry-after-ms") ?? ""),
    after ? Number(after) * 1000 : Number.NaN,
    Date.parse(after) - Date.now(),
    // Google gives it in the body.
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(text)?.[1]) * 1000,
  ].find((ms) => !Number.isNaN(ms));
  return wait === undefined ? {} : { retryAfterMs: Math.max(wait, 0) };
}
