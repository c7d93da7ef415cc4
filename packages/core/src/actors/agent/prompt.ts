import type { Entry } from "../../engine/transcript.js";
import { isRecord } from "../../json/json.js";
import type { ModelMessage } from "../../model/model.js";
import type { WorkContext } from "../leaf.js";
import type { AgentInput, HistoryOptions, PromptOptions } from "./agent-options.js";
import type { Conversation } from "./conversation.js";
import { modelView } from "./model-view.js";

const NOTE = "waystate.note";

/** An agent input that reads the transcript, with other agents' replies under their names, and then `note`. */
export function fromTranscript(note = ""): object {
  return { [NOTE]: note };
}

/** The note of an input that `fromTranscript` made. */
export function noteOf(input: unknown): string | undefined {
  return isRecord(input) && typeof input[NOTE] === "string" ? input[NOTE] : undefined;
}

/** The system prompt of one turn. */
export async function turnInstructions(
  { instructions = "", showState = false }: Omit<PromptOptions, "model">,
  input: AgentInput,
  { run, conversation, readState }: WorkContext,
): Promise<string> {
  const sections = [
    typeof instructions === "string"
      ? instructions
      : await instructions({ ...run, input, state: readState() }),
  ];
  if (conversation.context.length > 0) {
    const lines = conversation.context.map(({ description, value }) => `${description}: ${value}`);
    sections.push(`Context from the user's application:\n${lines.join("\n")}`);
  }
  if (showState) {
    const fields = Object.entries(readState()).filter(
      ([field]) => showState === true || showState.includes(field),
    );
    sections.push(
      `The current state, which the user sees too:\n${JSON.stringify(Object.fromEntries(fields))}`,
    );
  }
  return sections.filter(Boolean).join("\n\n");
}

/**
 * The messages of one turn: the agent's input or else the transcript, then its own turns so far.
 * What other agents have said `since` it began is left out, so parallel agents do not race.
 */
export async function turnMessages(
  {
    model,
    history = {},
  }: Pick<PromptOptions, "history"> & { model: Pick<PromptOptions["model"], "provider" | "name"> },
  { input, since }: { input?: AgentInput; since: number },
  conversation: Conversation,
): Promise<ModelMessage[]> {
  const { agent, length } = conversation;
  const isOwn = (entry: Entry): boolean => entry.agent?.id === agent.id;
  const note = noteOf(input);
  if (input !== undefined && note === undefined) {
    const own = since === length ? [] : (await conversation.read({ from: since })).filter(isOwn);
    const content = typeof input === "string" ? input : JSON.stringify(input);
    return [{ id: "input", role: "user", content }, ...modelView(own, model)];
  }

  const entries = await conversation.read(
    history.last === undefined ? {} : { from: Math.max(since - history.last, 0) },
  );
  conversation.answers(length);
  let earlier = entries.filter((entry) => entry.position < since && includes(history, entry, agent.name));
  if (history.last !== undefined) earlier = earlier.slice(Math.max(earlier.length - history.last, 0));
  const later = entries.filter(
    (entry) => entry.position >= since && (entry.message.role === "user" || isOwn(entry)),
  );
  if (note === undefined) return modelView([...earlier, ...later], model);
  const cue: Entry[] = note
    ? [{ position: since, message: { id: "note", role: "user", content: note } }]
    : [];
  return modelView([...earlier.map((entry) => attributed(entry, agent.name)), ...cue, ...later], model);
}

function includes({ include = "all" }: HistoryOptions, { message, agent }: Entry, self: string): boolean {
  if (typeof include === "function") return include(message as ModelMessage, agent?.name);
  if (include === "all" || message.role === "user" || agent?.name === self) return true;
  // A call is dropped with its result.
  return include === "text" && message.role !== "tool";
}

function attributed(entry: Entry, self: string): Entry {
  const { message, agent } = entry;
  if (message.role !== "assistant" || !message.content || !agent || agent.name === self) return entry;
  return { ...entry, message: { ...message, content: `[${agent.name}] ${message.content}` } };
}
