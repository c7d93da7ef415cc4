import type { Entry } from "../../engine/transcript.js";
import { isRecord } from "../../json/json.js";
import type { ModelMessage } from "../../model/model.js";
import type { WorkContext } from "../leaf.js";
import type { AgentInput, HistoryOptions, PromptOptions } from "./agent-options.js";
import type { Conversation } from "./conversation.js";
import { modelView } from "./model-view.js";

const NOTE = "waystate.note";
const YOUR_TURN = "It is your turn.";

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
    // Some providers refuse a blank message, so blank text is quoted.
    const content = typeof input === "string" && input.trim() ? input : JSON.stringify(input);
    return [{ id: "input", role: "user", content }, ...modelView(own, model)];
  }

  const { earlier, rest } = await readAround(since, history, conversation);
  conversation.answers(length);
  const later = rest.filter((entry) => entry.message.role === "user" || isOwn(entry));
  if (note === undefined) return modelView([...earlier, ...later], model);
  // Some providers refuse a request that ends with a reply, and others carry that reply on.
  const content = note || (earlier.at(-1)?.message.role === "user" ? "" : YOUR_TURN);
  const cue: Entry[] = content ? [{ position: since, message: { id: "note", role: "user", content } }] : [];
  return modelView([...earlier.map((entry) => attributed(entry, agent.name)), ...cue, ...later], model);
}

/** The agent's view of what came before `since`, and all that it may read from there on. */
async function readAround(
  since: number,
  history: HistoryOptions,
  conversation: Conversation,
): Promise<{ earlier: Entry[]; rest: Entry[] }> {
  const { last = Infinity } = history;
  // What the agent does not see must not use up its window, so the window widens until it is full.
  for (let reach = last; ; reach *= 4) {
    const entries = await conversation.read({ from: Math.max(since - reach, 0) });
    const seen = entries.filter(
      (entry) =>
        entry.position < since &&
        entry.message.role !== "activity" &&
        includes(history, entry, conversation.agent.name),
    );
    if (seen.length < last && reach < since) continue;
    return {
      earlier: seen.slice(Math.max(seen.length - last, 0)),
      rest: entries.filter((entry) => entry.position >= since),
    };
  }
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
