import type { Model, ModelMessage, ModelRequest } from "../model.js";

/** What an agent would like a model to be sent. */
export interface Prompt extends Pick<ModelRequest, "instructions" | "tools" | "toolChoice" | "output"> {
  /** Each call is followed by its result, and only that model's own reasoning and encrypted values are there. */
  messagesFor: (model: Model) => ModelMessage[];
  /** The ids of the messages that set the task. They are never left out for length. */
  essential: ReadonlySet<string>;
  history?: { maxTokens?: number; summarise?: boolean; last?: number; include?: unknown };
  /** For messages that come from a thread's transcript. */
  transcript?: {
    /** Above 0 if the agent would also have read what lies before this position, were that not too far back. */
    horizon: number;
    positionOf: (id: string) => number | undefined;
    /** Reads the data of their large attachments. */
    withAttachments: (messages: ModelMessage[]) => Promise<ModelMessage[]>;
  };
}

/** Asks a model for a text. Gives nothing if it fails, and an empty text if its provider refuses. */
export type Summariser = (prompt: Prompt) => Promise<string | undefined>;

/** The prompt with an exchange at its end, such as a wrong reply and its correction. */
export function followedBy(prompt: Prompt, messages: ModelMessage[]): Prompt {
  return {
    ...prompt,
    messagesFor: (model) => [...prompt.messagesFor(model), ...messages],
    essential: new Set([...prompt.essential, ...messages.map(({ id }) => id)]),
  };
}
