import type { ActivityMessage, AssistantMessage, TokenUsage, ToolMessage } from "@ag-ui/core";
import type { Json, JsonObject, WaystateError } from "../base/index.js";
import type { Predictions } from "../contracts/index.js";
import type { OpenPause, Transition, View } from "../thread/index.js";
import type { Delivery } from "./input.js";

/** A piece of a model's reply that arrives bit by bit. */
export type StreamedPart = { id: string; subagentRunId?: string } & (
  | { kind: "text"; agent?: string }
  | { kind: "reasoning" }
  | { kind: "call"; tool: string; messageId: string }
);

/**
 * What a run reports, in order. It holds nothing that is private. A change to the thread is reported after its
 * commit. Pieces of a reply and progress do not wait for one, but never overtake what does.
 */
export type Fact =
  /** The facts that follow from this delivery come next. */
  | { type: "accepted"; delivery: Delivery }
  | { type: "transition"; transition: Transition }
  | { type: "view"; view: View }
  | { type: "pauses"; open: OpenPause[] }
  /** A whole message. An activity replaces an earlier one with its id. */
  | { type: "message"; message: AssistantMessage | ToolMessage | ActivityMessage }
  | { type: "part-start"; part: StreamedPart }
  | { type: "part-text"; part: StreamedPart; text: string }
  | { type: "part-end"; part: StreamedPart; metadata?: AssistantMessage["metadata"]; signature?: string }
  | { type: "signature"; of: "message" | "tool-call"; id: string; signature: string; subagentRunId?: string }
  /** A reply begins whose calls may predict these fields of the state. */
  | { type: "predicting"; predictions: Predictions; subagentRunId?: string }
  /** Without `fields`, all that the reply has predicted is withdrawn. */
  | { type: "prediction"; reply: object; fields?: JsonObject }
  | { type: "consent"; url: string }
  | { type: "custom"; name: string; value: Json; subagentRunId?: string }
  /** One with a `delivery` is only for whoever sent that. */
  | { type: "notice"; code: string; message: string; interruptId?: string; delivery?: Delivery };

/** How a run that made its last commit has ended. */
export interface RunEnd {
  error: WaystateError | undefined;
  cancelled: boolean;
  /** The machine's output, if it finished in this run and a client may see that. */
  result: Json | undefined;
  usage: TokenUsage[];
}

/** Whoever turns a run's facts into something for the outside. */
export interface RunObserver {
  /** The run has been given a delivery, and has not taken it yet. */
  onDelivery(delivery: Delivery): void;
  onFact(fact: Fact): void;
  /** It may still read the thread. The function that it returns is called once the thread is free. */
  onEnd(end: RunEnd): Promise<() => void>;
  /** Its commit keeps failing. The run goes on, but whoever has had no reply yet must not wait for it. */
  onStall(error: WaystateError): void;
  /** The run has ended without its last commit. */
  onBreak(error: WaystateError): void;
}
