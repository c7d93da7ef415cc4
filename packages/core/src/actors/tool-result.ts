import type { ContentPart } from "@ag-ui/core";
import { isRecord, type Json, jsonSize, jsonText, toJson } from "../base/index.js";
import type { ToolContent } from "../contracts/index.js";

const key = Symbol.for("waystate.result");

/** A call's result, ready for the transcript. */
export interface CallResult {
  content: ToolContent;
  /** What the model sees, where that is not `content`. */
  forModel?: ToolContent;
  /** The call did not do what was asked, so a prediction from it is rolled back. */
  failed?: true;
}

/** What {@link toolResult} and {@link toolContent} return. */
export interface ToolResult {
  readonly [key]: CallResult;
}

/** A tool's return value that gives the model one thing, such as a summary, and the client another. */
export function toolResult({ model, ui }: { model: unknown; ui: unknown }): ToolResult {
  return { [key]: { content: resultOf(ui).content, forModel: resultOf(model).content } };
}

/** A tool's return value that is made of content parts, such as text and an image. */
export function toolContent(parts: ContentPart[]): ToolResult {
  return { [key]: { content: toJson(parts, "the tool's content") as ContentPart[] } };
}

export function resultOf(output: unknown): CallResult {
  if (isRecord(output) && key in output) return output[key] as CallResult;
  return { content: typeof output === "string" ? output : jsonText(output) };
}

/** A result that says what went wrong. */
export function failure(error: string): CallResult & { content: string } {
  return { content: JSON.stringify({ error }), failed: true };
}

/** The tool has run, so a result that is too large is no failure: the model is told, and must not simply call it again. */
export function within(maxOutputBytes: number, result: CallResult): CallResult {
  const size = jsonSize([result.content, result.forModel ?? ""] as Json);
  if (size <= maxOutputBytes) return result;
  return {
    content: `The tool ran, but its result was left out: at ${size} bytes, it is over the limit of ${maxOutputBytes} (maxOutputBytes).`,
  };
}
