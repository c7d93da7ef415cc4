import type { ModelChunk, ModelMessage } from "../model.js";
import { FILLER_ID } from "../request/legal-messages.js";
import { type Attachment, partsOf, unanswered } from "../request/parts.js";

export type InputMessage = Extract<ModelMessage, { role: "user" | "tool" }>;

const LEFT_OUT = "[An attachment was left out because you cannot read its format.]";
const FORMS = { data: "inline data", url: "a URL", file: "a file handle" };

/**
 * Reads the user messages and tool results of one request. The model gets a remark in place of an attachment that
 * it cannot take. History is sent again with every request, so the client gets a notice only while it is new.
 */
export class InputReader {
  readonly notices: ModelChunk[] = [];
  readonly #fresh: Set<ModelMessage>;

  constructor(messages: ModelMessage[]) {
    // A filler in a reply's place has answered nothing.
    const said = messages.filter(({ id, role }) => role !== "assistant" || !id.startsWith(FILLER_ID));
    this.#fresh = new Set(unanswered(said));
  }

  /** Gives text as strings, and a tool's error as text. `convert` gives nothing for an attachment to skip. */
  read<Native extends object>(
    message: InputMessage,
    convert: (attachment: Attachment, isNew: boolean) => Native | undefined,
  ): (string | Native)[] {
    const isNew = this.#fresh.has(message);
    const parts = partsOf(message).flatMap((part): (string | Native)[] => {
      if (part.type === "text") return part.text.trim() ? [part.text] : [];
      const native = convert(part, isNew);
      if (!native && isNew) this.notices.push(skipNotice(part));
      return [native ?? LEFT_OUT];
    });
    const error = message.role === "tool" ? message.error : undefined;
    if (!error || parts.some((part) => typeof part === "string" && part.includes(error))) return parts;
    return [...parts, `Error: ${error}`];
  }
}

function skipNotice({ type, source }: Attachment): ModelChunk {
  return {
    type: "notice",
    code: "ATTACHMENT_SKIPPED",
    message: `Skipped an attachment that the model cannot take: ${source.mimeType ?? type}, given as ${FORMS[source.type]}.`,
  };
}
