/** What an action tells the engine. It reaches the client only if its transition is committed. */
export type Report =
  | { type: "say"; text: string }
  | { type: "tool-result"; toolCallId: string; content: string; forModel?: string };
