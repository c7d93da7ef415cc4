import type { Message, ToolCall } from "@ag-ui/core";
import type { ToolContent } from "./report.js";

/** Who wrote a message, and who may see it. */
export interface Author {
  /** The invocation of the agent or machine. */
  agent: { id: string; name: string };
  /** It never leaves the server. */
  hidden?: true;
  /** Only the agents inside this scope read it. */
  scope?: string;
  /** Its branch of each fan-out that it is in. The agents in the other branches do not read it. */
  branches?: Record<string, string>;
}

/** One message, with what only the server knows about it. */
export interface Entry extends Partial<Author> {
  position: number;
  message: Message;
  /** The commit that added it, once it has been read back. */
  revision?: number;
  /** Its size as it is stored, once it has been. */
  bytes?: number;
  /** The client sent it. */
  sent?: true;
  /** No model reads it. */
  aside?: true;
  /** It is what had come of a reply when that was stopped. */
  stopped?: true;
  /** The provider ran the reply's calls itself, so its text follows from their results. */
  textLast?: true;
  /** The reply's calls, when some are private and so are not in the message. */
  allCalls?: ToolCall[];
  /** The model that wrote it. Encrypted values are sent back to that model only. */
  model?: string;
  /** For reasoning: the id of the reply that followed from it. */
  leadsTo?: string;
  /** For a tool result: what the model sees in place of the content. */
  forModel?: ToolContent;
}
