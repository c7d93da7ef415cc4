import { historyNotice, textOf } from "../contracts/index.js";
import { type Block, leafLogic } from "../statechart/index.js";

/** One thing that the user or an agent has said. */
export interface Utterance {
  role: "user" | "assistant";
  /** The agent's name. */
  author?: string;
  text: string;
}

/** A step that reads the text of the conversation, or of its `last` messages, and returns what `read` makes of it. */
export function readTranscript<Output, Input = undefined>(
  read: (said: Utterance[], input: Input) => Output | Promise<Output>,
  last?: (input: Input) => number | undefined,
): Block<Output, Input> {
  return leafLogic<Output, Input>({
    type: "work",
    kind: "read",
    failureCode: "STEP_FAILED",
    repeatable: () => true,
    async perform(input, context) {
      const conversation = context.conversation();
      const wanted = last?.(input);
      const entries = await conversation.read({ last: wanted });
      if (conversation.horizon() > 0 && entries.length < (wanted ?? Infinity)) {
        const { code, message } = historyNotice("left out");
        conversation.notice(code, message);
      }
      const said = entries.flatMap(({ message, agent }): Utterance[] => {
        if (message.role === "user") return [{ role: "user", text: textOf(message) }];
        return message.role === "assistant" && message.content
          ? [{ role: "assistant", author: agent?.name, text: message.content }]
          : [];
      });
      return read(said, input);
    },
  });
}
