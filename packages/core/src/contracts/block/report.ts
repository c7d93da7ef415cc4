import type { ContentPart } from "@ag-ui/core";
import type { Json, JsonObject } from "../../base/index.js";

export type ToolContent = string | ContentPart[];

/** What an action tells the engine. It reaches the client only if its transition is committed. */
export type Report =
  /** No model ever reads an `aside`. */
  | { type: "say"; text: string; aside?: boolean }
  | { type: "tool-result"; toolCallId: string; content: ToolContent; forModel?: ToolContent }
  | { type: "custom"; name: string; value: Json }
  | { type: "activity"; id?: string; activityType: string; content: JsonObject };
