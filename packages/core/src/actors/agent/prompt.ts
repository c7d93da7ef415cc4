import type { ModelMessage } from "../../model/model.js";
import type { WorkContext } from "../leaf.js";
import type { AgentOptions } from "./agent.js";
import type { Conversation } from "./conversation.js";
import type { Turn } from "./model-turn.js";
import { modelView } from "./model-view.js";

/** The system prompt of one turn. */
export async function turnInstructions(
  { instructions = "" }: AgentOptions<unknown>,
  { input }: Turn,
  { run, conversation }: WorkContext,
): Promise<string> {
  const own = typeof instructions === "string" ? instructions : await instructions({ ...run, input });
  const context = conversation.context.map(({ description, value }) => `${description}: ${value}`);
  const sections = [own, context.length > 0 && `Context from the user's application:\n${context.join("\n")}`];
  return sections.filter(Boolean).join("\n\n");
}

/**
 * The messages of one turn: the agent's input or else the transcript, then its own turns so far.
 * What other agents have said since it began is left out, so parallel agents do not race.
 */
export async function turnMessages(
  { model }: AgentOptions<unknown>,
  { input, since }: Turn & { since: number },
  conversation: Conversation,
): Promise<ModelMessage[]> {
  const { agentId, length } = conversation;
  if (input !== undefined) {
    const own = (await conversation.read({ from: since })).filter((entry) => entry.agent?.id === agentId);
    const content = typeof input === "string" ? input : JSON.stringify(input);
    return [{ id: "input", role: "user", content }, ...modelView(own, model)];
  }
  const entries = await conversation.read();
  conversation.answers(length);
  const seen = entries.filter(
    ({ position, message, agent }) => position < since || message.role === "user" || agent?.id === agentId,
  );
  return modelView(seen, model);
}
