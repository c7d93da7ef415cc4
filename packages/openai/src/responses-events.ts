import type { Loose } from "./json.js";

/** One part of a message, or of a reasoning item. */
export type OutputPart = Loose<{ type: string; text: string; refusal: string; annotations: unknown[] }>;

/** One entry of a response's `output`. */
export type OutputItem = Loose<{
  type: string;
  id: string;
  status: string;
  phase: string;
  name: string;
  arguments: unknown;
  content: OutputPart[];
  summary: OutputPart[];
  encrypted_content: string;
  server_label: string;
  output: string;
  error: unknown;
  action: { sources: unknown };
  queries: unknown;
  results: unknown;
  code: string;
  outputs: unknown;
  result: unknown;
  consent_link: string;
}>;

/** The fields read from a Responses API event. Compatible servers omit some that the SDK's types promise. */
export type ResponsesEvent = Loose<{
  type: string;
  item_id: string;
  output_index: number;
  content_index: number;
  summary_index: number;
  delta: unknown;
  text: string;
  arguments: string;
  annotation: unknown;
  part: OutputPart;
  item: OutputItem;
  code: string;
  message: string;
  consent_link: string;
  response: {
    status: string;
    output: OutputItem[];
    error: { code: string; message: string };
    incomplete_details: { reason: string };
    usage: {
      input_tokens: number;
      output_tokens: number;
      total_tokens: number;
      input_tokens_details: { cached_tokens: number; cache_write_tokens: number };
      output_tokens_details: { reasoning_tokens: number };
    };
  };
}>;
