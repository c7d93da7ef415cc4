import { WaystateError } from "../../errors/waystate-error.js";
import type { Model, ModelRequest } from "../../model/model.js";
import type { Conversation, Reply, ReplyOptions } from "./conversation.js";

/** Makes one model call, and streams its reply into the conversation. */
export async function streamReply(
  request: ModelRequest,
  conversation: Conversation,
  options: ReplyOptions & { model: Model },
): Promise<Reply> {
  const reply = conversation.reply(options);
  try {
    for await (const chunk of options.model.stream(request)) {
      request.signal.throwIfAborted();
      reply.add(chunk);
    }
  } catch (cause) {
    throw new WaystateError("MODEL_FAILED", `The model call of "${conversation.agent.name}" failed.`, {
      cause,
    });
  }
  reply.end();
  return reply;
}
