import { createHash } from "node:crypto";
import { parseObject } from "./json.js";

const MAX_ID_LENGTH = 40;

/** OpenAI refuses long call ids. A digest shortens one the same way for the call and for its result. */
export function pastCallId(id: string): string {
  if (id.length <= MAX_ID_LENGTH) return id;
  return createHash("sha256").update(id).digest("hex").slice(0, MAX_ID_LENGTH);
}

/** Some servers parse earlier calls, so one malformed call would fail every later request of the thread. */
export function pastArguments(text: string): string {
  return parseObject(text) ? text : "{}";
}
